import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { KINDS } from "../../../core/model/kinds.ts";
import { limitMessage, limitReport, roomFor } from "../../../core/rules/cart-limits.ts";
import { LIMIT_PRESETS, productRule } from "../../../core/rules/limit-presets.ts";
import { storeProblems } from "../../../core/rules/store-problems.ts";
import { aLine, aProduct, aStore } from "../../support/builders.ts";
import { forAll } from "../../support/property.ts";

const limitedBy = (...cart_limit_rules) => aStore({ cart_limit_policy: { cart_limit_rules } });
const preset = (place) =>
  aStore({ cart_limit_policy: LIMIT_PRESETS.find((it) => it.place === place).policy });
const sold = (kind, weights, details) =>
  aProduct({
    kind,
    offers: Object.fromEntries(weights.split(" ").map((weight) => [weight, 1000])),
    ...details,
  });
const flower = sold("flower", "gram eighth_ounce ounce");
const FLOWER = productRule("Flower", 28, "g", ["flower", "pre-roll"]);
const POOL = { rule_type: "equivalency", limit_value: 30, limit_unit: "g" };
const totalOf = (rule, product, weight) =>
  limitReport(limitedBy(rule), [aLine(product, 1, weight)]).usage[0].limit_unit_total;

describe("what one unit counts", () => {
  test.each([
    ["a tier, at its nominal weight", flower, "ounce", 28],
    ["a true weight over its tier", sold("flower", "two_gram", { net_weight_grams: 4.2 }), "two_gram", 4.2],
    ["a weight written as the size", sold("flower", "two_gram", { amount: "4.2g" }), "two_gram", 4.2],
    [
      "a tier that the stated weight is not about",
      sold("flower", "gram ounce", { net_weight_grams: 1.2 }),
      "ounce",
      28,
    ],
    ["a pack", sold("pre-roll", "each", { quantity_value: 2.5, quantity_units: "g" }), "each", 2.5],
    ["a weight of zero as unstated", sold("flower", "gram", { net_weight_grams: 0 }), "gram", 1],
    ["another kind as nothing", sold("vape", "gram"), "gram", 0],
  ])("%s", (_, product, weight, grams) => {
    expect(totalOf(FLOWER, product, weight)).toBe(grams);
  });

  const soda = sold("edible", "each", {
    dosage: 100,
    quantity_value: 12,
    quantity_units: "fl_oz",
    net_weight_grams: 340,
  });
  test.each([
    ["mg", ["edible"], 100],
    ["ml", ["edible"], 354.89],
    ["fl_oz", ["edible"], 12],
    ["g", ["edible"], 340],
    ["g", ["edible", "extract"], 0.1],
    ["each", ["edible"], 1],
  ])("a soda under a rule in %s on %j is %d", (unit, kinds, total) => {
    expect(totalOf(productRule("Any", 1, unit, kinds), soda)).toBe(total);
  });

  test("a subtype narrows a rule, however it is spelled", () => {
    const rule = { ...FLOWER, product_types: [{ product_type: "flower", product_subtype: "ground-flower" }] };
    expect(totalOf(rule, sold("flower", "gram", { root_subtype: "Ground Flower" }))).toBe(1);
    expect(totalOf(rule, sold("flower", "gram", { root_subtype: "Smalls" }))).toBe(0);
  });

  test.each([
    [{ price_id: "each", equivalency: 5.67 }, 5.67],
    [{ price_id: "each", equivalency: 5.67, bulk: true }, 2],
  ])("an equivalency rule counts %j as %d g", (inventory, grams) => {
    expect(totalOf(POOL, sold("edible", "each", { net_weight_grams: 2, inventories: [inventory] }))).toBe(
      grams,
    );
  });
});

test("a bag at the limit passes, and one past it is reported", () => {
  const store = limitedBy(FLOWER);
  const eighths = aLine(flower, 8, "eighth_ounce");
  expect(limitReport(store, [eighths])).toMatchObject({
    over: false,
    overReports: [],
    usage: [{ remaining: 0 }],
  });

  const report = limitReport(store, [eighths, aLine(flower, 1, "gram")]);
  expect(report).toMatchObject({
    over: true,
    overReports: [{ normalized_limit: 28_000, normalized_total: 29_000 }],
  });
  expect(limitMessage(report.storeName, report.overReports[0])).toBe(
    "Your bag has 29g of Flower products, but Test Shop only allows 28g per order.",
  );
});

test("a bag just over a limit in ounces never reads as equal to it", () => {
  const line = aLine(sold("pre-roll", "each", { net_weight_grams: 28.36 }));
  const [over] = limitReport(limitedBy(productRule("Flower", 1, "oz", ["pre-roll"])), [line]).overReports;
  expect(over.limit_unit_total).toBe(1.01);
});

test("equivalency rules are reported first", () => {
  const { overReports } = limitReport(limitedBy(FLOWER, POOL), [aLine(flower, 2, "ounce")]);
  expect(overReports.map((it) => it.product_group_name)).toEqual(["cannabis", "Flower"]);
});

test("a covered product of unknown amount is flagged, and an uncovered one is not", () => {
  const lines = ["pre-roll", "edible", "gear"].map((kind) => aLine(sold(kind, "each", { name: kind })));
  expect(limitReport(limitedBy(FLOWER), lines).unknown_products).toEqual(["pre-roll"]);
  expect(limitReport(limitedBy(POOL), lines).unknown_products).toEqual(["pre-roll", "edible"]);
});

test("the room left names the tightest rule", () => {
  const store = preset("MI");
  const { usage } = limitReport(store, [aLine(flower, 2, "ounce")]);
  const wax = sold("extract", "gram");
  expect(roomFor(store, [], wax, "gram")).toMatchObject({
    units: 15,
    limit: { product_group_name: "Concentrate" },
  });
  expect(roomFor(store, usage, wax, "gram")).toMatchObject({
    units: 14,
    limit: { product_group_name: "Cannabis" },
  });
  expect(roomFor(store, usage, sold("gear", "each"), "each")).toEqual({ units: Infinity, limit: null });
});

test.each([
  ["CA", sold("flower", "half_gram"), 57],
  ["CA", sold("edible", "each", { dosage: 100, net_weight_grams: 45 }), 80],
  ["CA", sold("grow", "each", { root_subtype: "Clones" }), 6],
  ["CO", sold("extract", "gram"), 8],
  ["CO", sold("edible", "each", { dosage: 100 }), 8],
  ["Canada", sold("vape", "half_gram"), 15],
  ["Canada", sold("edible", "each", { net_weight_grams: 45 }), 10],
  ["Canada", sold("edible", "each", { root_subtype: "Drinks", amount: "355ml" }), 48],
])("the preset for %s, case %#", (place, product, units) => {
  expect(storeProblems(preset(place))).toEqual([]);
  expect(roomFor(preset(place), [], product, product.offers[0].weight).units).toBe(units);
});

describe("any bag under any preset", () => {
  const anyStore = fc.constantFrom(...LIMIT_PRESETS.map(({ place }) => preset(place)));
  const anyLine = fc
    .tuple(
      fc.constantFrom(...KINDS),
      fc.constantFrom("each", "half_gram", "gram", "eighth_ounce"),
      fc.record({
        dosage: fc.constantFrom(null, 10, 97.2),
        net_weight_grams: fc.constantFrom(null, 0.1, 0.3, 4.2),
      }),
      fc.integer({ min: 1, max: 3 }),
    )
    .map(([kind, weight, details, count]) => aLine(sold(kind, weight, details), count));
  const anyBag = fc.array(anyLine, { maxLength: 4 });

  test("takes exactly as many more as are said to fit", () => {
    forAll([anyStore, anyBag, anyLine], (store, bag, line) => {
      const { over, usage } = limitReport(store, bag);
      fc.pre(!over);
      const { units } = roomFor(store, usage, line.product, line.weight);
      const isOverWith = (count) => limitReport(store, [...bag, { ...line, count }]).over;
      expect(isOverWith(Math.min(units, 1e6))).toBe(false);
      if (units < Infinity) expect(isOverWith(units + 1)).toBe(true);
    });
  });

  test("reads the same in any order", () => {
    const shown = ({ usage }) => usage.map((it) => [it.limit_unit_total, it.remaining, it.over]);
    forAll([anyStore, anyBag], (store, bag) => {
      expect(shown(limitReport(store, bag.toReversed()))).toEqual(shown(limitReport(store, bag)));
    });
  });
});
