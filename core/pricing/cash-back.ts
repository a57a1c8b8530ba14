import { amountOff } from "./discount.ts";
import { coversItem } from "./selectors.ts";
import type { BrandSpecial, Line, PricedLine } from "./types.ts";

/** The brand special that pays most for a line. Brands pay on the list price, whatever the store takes off. */
export function cashBackOn(line: Line, brandSpecials: readonly BrandSpecial[]): PricedLine["cashBack"] {
  const offers = brandSpecials
    .filter((special) => coversItem(special.rules, line))
    .map((special) => ({ special, amount: amountOff(special, line.price) * line.count }))
    .filter(({ amount }) => amount > 0);
  return offers.sort((a, b) => b.amount - a.amount || a.special.id - b.special.id)[0] ?? null;
}
