import fc from "fast-check";
import { expect, test } from "vitest";
import { sum } from "../../../core/model/money.ts";
import { lotsOf } from "../../../core/pricing/lots.ts";
import { DEAL_MAKERS } from "../../../core/pricing/specials/index.ts";
import { forAll } from "../../support/property.ts";
import { anyLines, setTerms, specialsOf } from "./any-bag.ts";

// A bound that is too low loses money only in rare bags, so comparing whole searches seldom finds one.
test("a bundle or bulk special never gains more than its bound, whichever units are left to it", () => {
  const forEachLine = (arbitrary) => fc.array(arbitrary, { minLength: 5, maxLength: 5 });
  let gainful = 0;
  forAll(
    [anyLines, specialsOf(setTerms, 6), forEachLine(fc.nat(40)), forEachLine(fc.nat(2))],
    (lines, specials, percents, taken) => {
      for (const special of specials) {
        const deal = DEAL_MAKERS[special.special_type](special, lines);
        if (typeof deal === "string") continue;
        const lots = lotsOf(lines).filter((lot) => deal.covers[lot.line]);
        const worthOf = (lot) => Math.floor((lot.price * percents[lot.line]) / 100);
        const left = lots
          .map((lot) => ({ ...lot, count: lot.count - taken[lot.line] }))
          .filter((lot) => lot.count > 0);
        const bound = deal.mostGain(lots.map((lot) => ({ lot, worth: worthOf(lot) })));
        for (const claims of [deal.claims(lots), deal.claims(left)]) {
          const gain = sum(claims.map(({ lot, count, amount }) => count * (amount - worthOf(lot))));
          expect(gain).toBeLessThanOrEqual(bound ?? 0);
          if (gain > 0) gainful++;
        }
      }
    },
    600,
  );
  expect(gainful).toBeGreaterThan(100);
});
