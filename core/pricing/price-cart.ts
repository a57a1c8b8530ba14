import { sum } from "../model/money.ts";
import type { Special } from "../model/special.ts";
import { whyNotOffered } from "./eligibility.ts";
import { bestProductSpecial } from "./product-special.ts";
import { coversItem } from "./selectors.ts";
import { chargesOn } from "./charges.ts";
import { wallClock } from "./schedule.ts";
import type { Adjustment, Line, PricedCart, PricedLine, PricingInput } from "./types.ts";

/** Prices a bag from nothing: the same input always gives the same result. */
export function priceCart(input: PricingInput): PricedCart {
  const occasion = { ...input, clock: wallClock(input.now, input.store.time_zone_identifier) };
  const offered: Special[] = [];
  const rejected: PricedCart["rejected"] = [];
  for (const special of input.specials.toSorted((a, b) => a.id - b.id)) {
    const reason = whyNotOffered(special, occasion);
    if (reason) rejected.push({ special, reason });
    else offered.push(special);
  }

  const lines = input.lines.map((line) => priceLine(line, offered));
  const adjustments = lines.flatMap((line) => line.units.flat());
  const applied: PricedCart["applied"] = [];
  for (const special of offered) {
    const amount = sum(adjustments.filter((it) => it.specialId === special.id).map((it) => it.amount));
    const matches = (): boolean => input.lines.some((line) => coversItem(special.rules, line));
    if (amount > 0) applied.push({ special, amount });
    else rejected.push({ special, reason: matches() ? "outdone" : "no_matching_product" });
  }
  const itemTotal = sum(lines.map((line) => line.listTotal));
  const discountedSubtotal = sum(lines.map((line) => line.total));
  const discountTotal = itemTotal - discountedSubtotal;
  const charges = chargesOn(discountedSubtotal, input);
  const discounts = { productDiscounts: discountTotal, groupDiscounts: 0, cartDiscounts: 0, discountTotal };
  const totals = { itemTotal, discountedSubtotal, ...discounts, ...charges.totals, cashBack: 0 };
  return { ...charges, lines, totals, applied, rejected, bundles: [], capHit: false, exact: true };
}

function priceLine(line: Line, offered: readonly Special[]): PricedLine {
  const saving = bestProductSpecial(line, offered);
  const perUnit: Adjustment[] = saving?.amount
    ? [{ specialId: saving.special.id, amount: saving.amount }]
    : [];
  return {
    units: Array.from({ length: line.count }, () => perUnit),
    cashBack: null,
    listTotal: line.price * line.count,
    total: (line.price - (saving?.amount ?? 0)) * line.count,
  };
}
