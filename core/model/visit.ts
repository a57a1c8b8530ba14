/** How far a shopper has come, in order. */
export const VISIT_SOURCES = ["menu", "bag", "checkout"] as const;
export type VisitSource = (typeof VISIT_SOURCES)[number];
