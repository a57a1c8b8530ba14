/** A headless page's path names no store, so its query says who may frame it. */
export const HEADLESS_PARAMETERS = { host: "forHost", store: "forStore" } as const;

/** Before a page's path, this asks for its data in place of its HTML. */
export const FRAMELESS_BASE = "/frameless";
