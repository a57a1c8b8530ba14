import { type Cents, sum } from "../../model/money.ts";
import type { Special } from "../../model/special.ts";
import type { SetDeal } from "../deal.ts";
import { amountOff } from "../discount.ts";
import { countOf } from "../lots.ts";
import { linesUnder } from "../selectors.ts";
import type { Line, Unmet } from "../types.ts";

/** "Any 3 save 10%; any 5 save 20%." Products may be mixed, and every unit counted is discounted. */
export function bulkPricing(special: Special, lines: readonly Line[]): SetDeal | Unmet {
  const covers = linesUnder(special.rules, lines);
  const tiers = (special.conditions.bulk_pricing?.tiers ?? []).map((tier) => ({
    ...tier,
    discount_type: special.discount_type,
  }));
  const isReached = (count: number): boolean => tiers.some((tier) => count >= tier.minimum_count);
  const offAt = (count: number, price: Cents): Cents =>
    tiers.reduce(
      (most, tier) => (count >= tier.minimum_count ? Math.max(most, amountOff(tier, price)) : most),
      0,
    );

  const inBag = countOf(lines.filter((_, line) => covers[line]));
  if (inBag > 0 && !isReached(inBag)) return "too_few_items";
  return {
    shape: "set",
    special,
    covers,
    claims(lots) {
      const count = countOf(lots);
      return lots.map((lot) => ({ lot, count: lot.count, amount: offAt(count, lot.price) }));
    },
    mostGain(appraisals) {
      const count = countOf(appraisals.map(({ lot }) => lot));
      if (!isReached(count)) return null;
      return sum(
        appraisals.map(({ lot, worth }) => lot.count * Math.max(0, offAt(count, lot.price) - worth)),
      );
    },
  };
}
