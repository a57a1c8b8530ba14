export const SOURCE_NAMES = {
  url: "A file on the web",
  dutchie: "Dutchie POS",
  meadow: "Meadow",
  flowhub: "Flowhub",
} as const;

export type SourceType = keyof typeof SOURCE_NAMES;

export const SOURCE_TYPES = Object.keys(SOURCE_NAMES) as SourceType[];

/** The sources that take orders too. */
const TILL_TYPES = ["dutchie", "meadow"] as const;

export type TillType = (typeof TILL_TYPES)[number];

export function isTill(type: SourceType): type is TillType {
  return TILL_TYPES.some((it) => it === type);
}

export const SEND_ORDERS = ["at_once", "on_accept"] as const;

export type SendOrders = (typeof SEND_ORDERS)[number];
