import type { Instant, ReservationMode } from "../model/fulfilment.ts";
import type { Cents } from "../model/money.ts";
import type { Product } from "../model/product.ts";
import type { Special } from "../model/special.ts";
import type { Store } from "../model/store.ts";
import type { Weight } from "../model/weights.ts";

/** One weight of one product, at its list price. */
export interface Item {
  product: Pick<Product, "id" | "brand" | "kind" | "root_subtype">;
  weight: Weight;
  price: Cents;
}

export interface Line extends Item {
  count: number;
}

export interface PricingInput {
  store: Store;
  lines: readonly Line[];
  specials: readonly Special[];
  mode: ReservationMode;
  now: Instant;
}

/** What one special takes off one unit. */
export interface Adjustment {
  specialId: number;
  amount: Cents;
}

export interface PricedLine {
  /** The adjustments of each unit in the line. */
  units: Adjustment[][];
  listTotal: Cents;
  total: Cents;
}

export interface Totals {
  itemTotal: Cents;
  discountTotal: Cents;
  discountedSubtotal: Cents;
  storeTax: Cents;
  salesTax: Cents;
  rounding: Cents;
  total: Cents;
}

export type RejectionReason =
  "disabled" | "upcoming" | "expired" | "mode" | "no_matching_product" | "outdone";

export interface PricedCart {
  /** In the order of the input's lines. */
  lines: PricedLine[];
  totals: Totals;
  applied: { special: Special; amount: Cents }[];
  rejected: { special: Special; reason: RejectionReason }[];
}
