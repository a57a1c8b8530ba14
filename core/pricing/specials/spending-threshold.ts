import type { Special } from "../../model/special.ts";
import type { OrderDeal } from "../deal.ts";
import { orderDiscountSize } from "../discount.ts";
import { linesUnder } from "../selectors.ts";
import type { Line } from "../types.ts";

/** "Spend $60 on extracts and save 10% on them; spend $100 and save 20%." */
export function spendingThreshold(special: Special, lines: readonly Line[]): OrderDeal {
  const covers = linesUnder(special.rules, lines);
  const tiers = (special.conditions.spending_threshold?.tiers ?? []).map((tier) => ({
    minimum: tier.minimum_spend,
    size: orderDiscountSize({ ...tier, discount_type: special.discount_type }),
  }));
  return { shape: "order", phase: "cart", special, covers, reads: covers, tiers };
}
