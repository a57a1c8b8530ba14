/** The longer sides, in pixels, to which the server scales pictures. */
export const PICTURE_WIDTHS = [200, 400, 800, 1200] as const;

export type PictureWidth = (typeof PICTURE_WIDTHS)[number];
