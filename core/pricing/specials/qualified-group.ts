import type { Special } from "../../model/special.ts";
import type { OrderDeal } from "../deal.ts";
import { orderDiscountSize } from "../discount.ts";
import { linesUnder } from "../selectors.ts";
import type { Line } from "../types.ts";

/** "Veterans save 10%." Only the group that the shopper chose gets this far. */
export function qualifiedGroup(special: Special, lines: readonly Line[]): OrderDeal {
  const covers = linesUnder(special.rules, lines);
  const tiers = [{ minimum: 0, size: orderDiscountSize(special) }];
  return { shape: "order", phase: "group", special, covers, reads: covers, tiers };
}
