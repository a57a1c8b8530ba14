import { describe, expect, test } from "vitest";
import {
  aLine,
  aProduct,
  aSpecial,
  bulkTiers,
  bundleOf,
  centsOff,
  forGroup,
  ordersFrom,
  percentOff,
  spendTiers,
  targetPrice,
} from "../../support/builders.ts";
import { price, verdicts } from "../../support/totals.ts";

/** One line for each `[kind, cents, count]`. */
const bag = (...rows) =>
  rows.map(([kind, cents, count], i) => aLine(aProduct({ id: i + 1, kind, price: cents }), count));
const lineTotals = (priced) => priced.lines.map((line) => line.total);
const [vapes, gear] = [{ kinds: ["vape"] }, { kinds: ["gear"] }];

describe("a bundle", () => {
  const free = (terms) => aSpecial({ ...bundleOf(terms), ...percentOff(100) });

  test.each([
    ["frees the cheapest", { buy: 2 }, bag(["vape", 3000], ["vape", 1000], ["vape", 2000]), [3000, 0, 2000]],
    ["repeats", { buy: 1 }, bag(["vape", 1000, 5]), [3000]],
    ["stops at its limit", { buy: 1, times: 1 }, bag(["vape", 1000, 5]), [4000]],
    ["discounts fewer than it may", { buy: 1, get: 3 }, bag(["vape", 1000, 3]), [1000]],
    ["pairs two kinds", { of: vapes, from: gear }, bag(["vape", 900, 2], ["gear", 2000, 3]), [1800, 2000]],
    [
      "keeps a unit that can qualify for the discount",
      { from: gear },
      bag(["gear", 2000], ["vape", 100]),
      [0, 100],
    ],
  ])("%s", (_, terms, lines, totals) => {
    expect(lineTotals(price({ lines, specials: [free(terms)] }))).toEqual(totals);
  });

  test("may discount the required products themselves: 2 for $50", () => {
    const special = aSpecial({ ...bundleOf({ buy: 2, get: 2, overlap: true }), ...targetPrice(2500) });
    expect(lineTotals(price({ lines: bag(["vape", 3500, 3]), specials: [special] }))).toEqual([8500]);
  });

  test.each([
    [bag(["edible", 500]), "no_matching_product", []],
    [
      bag(["gear", 500]),
      "too_few_items",
      [{ status: "partially_qualified", missingCount: 2, productIds: [1] }],
    ],
    [
      bag(["edible", 500], ["vape", 500]),
      "too_few_items",
      [{ status: "partially_qualified", missingCount: 1, productIds: [2] }],
    ],
    [bag(["vape", 500, 3]), "nothing_to_discount", [{ status: "qualified", missingCount: 0 }]],
    [bag(["vape", 500, 2], ["gear", 700]), 700, [{ status: "applied", productIds: [1, 2] }]],
  ])("reports its progress: %#", (lines, verdict, bundles) => {
    const priced = price({ lines, specials: [free({ buy: 2, of: vapes, from: gear })] });
    expect(verdicts(priced)).toEqual({ 1: verdict });
    expect(priced.bundles).toMatchObject(bundles);
  });

  test("of like products is unlocked, not applied, when only the required ones are there", () => {
    expect(price({ lines: bag(["vape", 500, 2]), specials: [free({ buy: 2 })] }).bundles).toMatchObject([
      { status: "qualified" },
    ]);
  });

  test("whose code was not given shows no progress", () => {
    const specials = [aSpecial({ ...bundleOf({ buy: 2 }), promo_code: "HUSH" })];
    expect(price({ lines: bag(["vape", 500]), specials }).bundles).toEqual([]);
  });
});

test.each([
  [1, "too_few_items"],
  [2, 400],
  [3, 500],
  [4, 1200],
])("bulk pricing counts mixed products: one vape and %d more", (count, verdict) => {
  const special = aSpecial({ ...bulkTiers([3, percentOff(10)], [5, percentOff(20)]), on: vapes });
  const lines = bag(["vape", 2000], ["vape", 1000, count], ["gear", 1000, 5]);
  expect(verdicts(price({ lines, specials: [special] }))).toEqual({ 1: verdict });
});

test.each([
  [4999, "spend_too_low"],
  [5000, 500],
  [10_000, 1500],
])("a spending threshold reads only its own products: %d cents", (cents, verdict) => {
  const special = aSpecial({ ...spendTiers([5000, centsOff(500)], [10_000, centsOff(1500)]), on: vapes });
  expect(verdicts(price({ lines: bag(["vape", cents], ["gear", 9000]), specials: [special] }))).toEqual({
    1: verdict,
  });
});

describe("a cart total special", () => {
  test("spreads $10 over three units to the cent", () => {
    const { lines } = price({
      lines: bag(["vape", 2000, 3]),
      specials: [aSpecial({ ...ordersFrom(0), ...centsOff(1000) })],
    });
    expect(lines[0].units.flat().map((it) => it.amount)).toEqual([334, 333, 333]);
  });

  test("rounds 10% of three at $49.95 once", () => {
    const { totals } = price({ lines: bag(["vape", 4995, 3]), specials: [aSpecial(ordersFrom(0))] });
    expect(totals).toMatchObject({ cartDiscounts: 1499, total: 13_486 });
  });

  test("counts the whole bag and discounts what it covers", () => {
    const special = aSpecial({ ...ordersFrom(5000), ...centsOff(3000), except: gear });
    expect(lineTotals(price({ lines: bag(["vape", 1000], ["gear", 4000]), specials: [special] }))).toEqual([
      0, 4000,
    ]);
  });
});

test("a group discount applies only when chosen, and before a cart total reads the subtotal", () => {
  const specials = [
    aSpecial({ id: 1, ...forGroup("veteran"), stacking_setting: "yes" }),
    aSpecial({ id: 2, ...forGroup("senior"), ...percentOff(50) }),
    aSpecial({ id: 3, ...ordersFrom(10_000), ...centsOff(500), stacking_setting: "yes" }),
  ];
  const veteranWith = (cents) => price({ lines: bag(["vape", cents]), specials, groupSpecialId: 1 });
  expect(verdicts(veteranWith(10_000))).toEqual({ 1: 1000, 2: "group_not_chosen", 3: "outdone" });
  expect(veteranWith(12_000).totals).toMatchObject({ groupDiscounts: 1200, cartDiscounts: 500 });
});
