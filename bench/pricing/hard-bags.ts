import { type Selector, SPECIAL_TYPES } from "../../core/model/special.ts";
import { costOf, lotsOf } from "../../core/pricing/lots.ts";
import type { PricingInput } from "../../core/pricing/types.ts";
import { bundleTerms, cents, type Dice, inputOf, linesOf, percent, times } from "./bags.ts";

/** Bags built to defeat the search. */

function some(dice: Dice, count: number, among: number): Partial<Selector> {
  return { product_ids: times(count, () => dice.between(1, among)) };
}

/** Which sales to give up in order to stay just above a threshold is the subset-sum problem. */
export function subsetSum(dice: Dice): PricingInput {
  const lines = linesOf(dice, 49, 1);
  const sales = lines.map(({ product }) => ({
    special_type: "product" as const,
    ...cents(dice.between(100, 350) * 2),
    rules: { includes: [{ product_ids: [product.id] }] },
  }));
  const conditions = { cart_total: { threshold: costOf(lotsOf(lines)) - 10_001 } };
  return inputOf(lines, [...sales, { special_type: "cart_total", ...cents(30_000), conditions }], null);
}

/** Choosing among bundles that compete for units is set packing. */
export function rivalBundles(dice: Dice): PricingInput {
  const bundles = times(50, () => ({
    ...bundleTerms(2, some(dice, 6, 40), some(dice, 6, 40), 1),
    ...percent(100),
  }));
  return inputOf(linesOf(dice, 40), bundles, null);
}

/** Choosing ten of many equal sales is maximum coverage. */
export function cappedCover(dice: Dice): PricingInput {
  const sales = times(100, () => ({
    special_type: "product" as const,
    ...cents(500),
    rules: { includes: [some(dice, 8, 60)] },
  }));
  return inputOf(linesOf(dice, 60, 1), sales, 10);
}

/** 100 lines of up to 200 units against 300 specials of every type, all of which stack. */
export function everythingStacks(dice: Dice): PricingInput {
  const terms = times(300, (index) => {
    const discount = percent(dice.between(1, 3));
    return {
      special_type: SPECIAL_TYPES[index % SPECIAL_TYPES.length] ?? "product",
      ...discount,
      stacking_setting: "yes" as const,
      rules: { includes: [some(dice, 60, 100)] },
      conditions: {
        ...bundleTerms(dice.between(1, 4), {}, {}, null).conditions,
        bulk_pricing: { tiers: [{ minimum_count: 2, ...discount }] },
        spending_threshold: { tiers: [{ minimum_spend: 1000, ...discount }] },
      },
    };
  });
  return inputOf(linesOf(dice, 100, 200), terms, 20);
}
