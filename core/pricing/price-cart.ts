import { sum } from "../model/money.ts";
import type { Special } from "../model/special.ts";
import { whyNotOffered } from "./eligibility.ts";
import { bestProductSpecial } from "./product-special.ts";
import { coversItem } from "./selectors.ts";
import { taxesOn } from "./taxes.ts";
import type { Adjustment, Line, PricedCart, PricedLine, PricingInput, Totals } from "./types.ts";

/** Prices a bag from nothing: the same input always gives the same result. */
export function priceCart(input: PricingInput): PricedCart {
  const occasion = { mode: input.mode, now: input.now, zone: input.store.time_zone_identifier };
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
  return { lines, totals: totalsOf(lines, input), applied, rejected };
}

function priceLine(line: Line, offered: readonly Special[]): PricedLine {
  const saving = bestProductSpecial(line, offered);
  const perUnit: Adjustment[] = saving?.amount
    ? [{ specialId: saving.special.id, amount: saving.amount }]
    : [];
  return {
    units: Array.from({ length: line.count }, () => perUnit),
    listTotal: line.price * line.count,
    total: (line.price - (saving?.amount ?? 0)) * line.count,
  };
}

function totalsOf(lines: readonly PricedLine[], { store }: PricingInput): Totals {
  const itemTotal = sum(lines.map((line) => line.listTotal));
  const discountedSubtotal = sum(lines.map((line) => line.total));
  const { storeTax, salesTax } = taxesOn(discountedSubtotal, store);
  return {
    itemTotal,
    discountTotal: itemTotal - discountedSubtotal,
    discountedSubtotal,
    storeTax,
    salesTax,
    rounding: 0,
    total: discountedSubtotal + storeTax + salesTax,
  };
}
