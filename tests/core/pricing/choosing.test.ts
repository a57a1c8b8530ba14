import { expect, test } from "vitest";
import { busyShop, diceFor } from "../../../bench/pricing/bags.ts";
import { rivalBundles, subsetSum } from "../../../bench/pricing/hard-bags.ts";
import { capNotice } from "../../../core/pricing/reasons.ts";
import {
  aLine,
  aProduct,
  aSpecial,
  aStore,
  bundleOf,
  centsOff,
  ordersFrom,
  percentOff,
} from "../../support/builders.ts";
import { price, verdicts } from "../../support/totals.ts";

const lines = [1, 2, 3].map((id) => aLine(aProduct({ id, price: 5000 })));
const on = (...product_ids) => ({ on: { product_ids } });
const numbered = (...list) => list.map((details, i) => aSpecial({ id: i + 1, ...details }));
const [yes, no] = [{ stacking_setting: "yes" }, { stacking_setting: "no" }];
const code = { promo_code: "ONCE", promo_code_max_number_of_uses: 1 };

test.each([
  [
    "combinable specials share the bag, not a unit",
    [{ ...percentOff(50), ...on(1) }, ordersFrom(0)],
    [2500, 1000],
  ],
  [
    "two that stack share a unit, percent first",
    [
      { ...centsOff(500), ...on(1), ...yes },
      { ...on(1), ...yes },
    ],
    [500, 500],
  ],
  [
    "stacking takes two",
    [
      { ...percentOff(20), ...on(1) },
      { ...on(1), ...yes },
    ],
    [1000, "outdone"],
  ],
  [
    "a special that stands alone wins",
    [{ ...percentOff(50), ...on(1), ...no }, on(2), on(3)],
    [2500, "not_stackable", "not_stackable"],
  ],
  [
    "or loses to two smaller ones",
    [{ ...percentOff(15), ...on(1), ...no }, on(2), on(3)],
    ["not_stackable", 500, 500],
  ],
  [
    "a sale is given up to reach a threshold",
    [on(1), { ...ordersFrom(15_000), ...centsOff(2000) }],
    ["outdone", 2000],
  ],
  [
    "a sale is given up for a better rate",
    [on(1), { ...ordersFrom(0), ...percentOff(20) }],
    ["outdone", 3000],
  ],
  [
    "the richest special is passed over for two that it would block",
    [
      { ...bundleOf(), ...centsOff(3000), ...on(1, 2) },
      { ...centsOff(2000), ...on(1) },
      { ...centsOff(2000), ...on(2) },
    ],
    ["outdone", 2000, 2000],
  ],
  [
    "a sale is not split to free one of its units for a better rate",
    [on(1, 2), { ...ordersFrom(0), ...percentOff(25), ...on(1) }],
    ["outdone", 1250],
  ],
  [
    "a unit that only qualifies for a bundle is not also on sale",
    [{ ...bundleOf({ of: { product_ids: [1] }, from: { product_ids: [2] } }), ...percentOff(50) }, on(1)],
    [2500, "outdone"],
  ],
  [
    "unless both stack",
    [
      { ...bundleOf({ of: { product_ids: [1] }, from: { product_ids: [2] } }), ...percentOff(50), ...yes },
      { ...on(1), ...yes },
    ],
    [2500, 500],
  ],
  ["a tie goes to fewer specials", [on(1), on(2), on(1, 2)], ["outdone", "outdone", 1000]],
  ["then to keeping a limited code", [{ ...on(1), ...code }, on(1)], ["outdone", 500]],
])("%s", (_, specials, expected) => {
  expect(
    Object.values(verdicts(price({ lines, specials: numbered(...specials), promoCode: "ONCE" }))),
  ).toEqual(expected);
});

test("the cap keeps the pair that saves most, which need not hold the richest special", () => {
  const four = [...lines, aLine(aProduct({ id: 4, price: 5000 }))];
  const specials = numbered({ ...percentOff(11), ...on(2, 3) }, on(1, 2), on(3, 4));
  const priced = price({ store: aStore({ max_specials_per_cart: 2 }), lines: four, specials });
  expect(verdicts(priced)).toEqual({ 1: "cap", 2: 1000, 3: 1000 });
  expect(priced.capHit).toBe(true);
});

test("the cap is not mentioned when it cost nothing", () => {
  const priced = price({
    store: aStore({ max_specials_per_cart: 1 }),
    lines,
    specials: numbered(on(1), on(1, 2)),
  });
  expect(priced).toMatchObject({ capHit: false, rejected: [{ reason: "outdone" }] });
});

test("the cap's notice counts its specials", () => {
  expect(capNotice(1)).toBe(
    "This store supports 1 special per order. Don't worry, we've already selected the special that saves you the most.",
  );
  expect(capNotice(2)).toContain("supports 2 specials per order");
});

test("20 lines against 50 overlapping specials are priced exactly", () => {
  for (let seed = 0; seed < 20; seed++) {
    expect(price(busyShop(diceFor(seed), 20, seed % 2 ? 3 : null)).exact, `seed ${seed}`).toBe(true);
  }
});

test.each([subsetSum, rivalBundles])(
  "a bag built to be hard is flagged, and priced the same each time: %#",
  (make) => {
    const priced = price(make(diceFor(1)));
    expect(priced.exact).toBe(false);
    expect(priced.applied.length).toBeGreaterThan(5);
    expect(price(make(diceFor(1)))).toEqual(priced);
  },
);
