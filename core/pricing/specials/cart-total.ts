import type { Special } from "../../model/special.ts";
import type { OrderDeal } from "../deal.ts";
import { orderDiscountSize } from "../discount.ts";
import { linesUnder } from "../selectors.ts";
import type { Line } from "../types.ts";

/** "$10 off orders of $75." The whole bag counts towards the threshold, and the rules say what is discounted. */
export function cartTotal(special: Special, lines: readonly Line[]): OrderDeal {
  return {
    shape: "order",
    phase: "cart",
    special,
    covers: linesUnder(special.rules, lines),
    reads: lines.map(() => true),
    tiers: [{ minimum: special.conditions.cart_total?.threshold ?? 0, size: orderDiscountSize(special) }],
  };
}
