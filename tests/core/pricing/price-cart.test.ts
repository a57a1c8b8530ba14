import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bestProductSpecial } from "../../../core/pricing/product-special.ts";
import {
  aLine,
  aProduct,
  aSpecial,
  aStore,
  centsOff,
  percentOff,
  targetPrice,
} from "../../support/builders.ts";
import { forAll } from "../../support/property.ts";
import { at } from "../../support/time.ts";
import { price } from "../../support/totals.ts";

const verdicts = ({ applied, rejected }) =>
  Object.fromEntries([...applied, ...rejected].map((it) => [it.special.id, it.reason ?? it.amount]));

test("an empty bag costs nothing", () => {
  expect(price({ lines: [], store: aStore({ sales_tax_rate: 8 }) }).totals.total).toBe(0);
});

test.each([
  ["10% off $49.95", 4995, 1, percentOff(10), 4495],
  ["a percentage, rounded for each unit", 4995, 3, percentOff(10), 13_485],
  ["100% off", 4995, 2, percentOff(100), 0],
  ["$10 off each of three", 2500, 3, centsOff(1000), 4500],
  ["more off than the price", 500, 2, centsOff(1000), 0],
  ["a target price", 3500, 2, targetPrice(2000), 4000],
  ["a target price above the list price", 1500, 1, targetPrice(2000), 1500],
  ["a target price that is not set", 1500, 1, targetPrice(null), 1500],
  ["a special that only shows a badge", 1500, 1, centsOff(0), 1500],
])("%s", (_, unitPrice, count, discount, total) => {
  const lines = [aLine(aProduct({ price: unitPrice }), count)];
  expect(price({ lines, specials: [aSpecial(discount)] }).totals.total).toBe(total);
});

describe("which products a special covers", () => {
  const flower = aProduct({ id: 1, kind: "flower", brand: "Fern", offers: { gram: 1000, ounce: 9000 } });
  const lines = [
    aLine(flower, 1, "gram"),
    aLine(flower, 1, "ounce"),
    aLine(aProduct({ id: 2, brand: "Fern", root_subtype: "Gummies" })),
    aLine(aProduct({ id: 3, kind: "gear" })),
  ];
  test.each([
    [{}, [0, 1, 2, 3]],
    [{ on: { product_ids: [2, 3] } }, [2, 3]],
    [{ on: { brands: ["FERN"] } }, [0, 1, 2]],
    [{ on: { root_subtypes: ["gummies"] } }, [2]],
    [{ on: { weights: ["ounce"] } }, [1]],
    [{ on: { brands: ["Fern"], kinds: ["edible"] } }, [2]],
    [{ on: [{ kinds: ["gear"] }, { weights: ["gram"] }] }, [0, 3]],
    [{ except: { kinds: ["flower"] } }, [2, 3]],
    [{ on: { brands: ["Fern"] }, except: { weights: ["ounce"] } }, [0, 2]],
    [{ on: { brands: ["Other"] } }, []],
  ])("%j discounts lines %j", (rules, expected) => {
    const priced = price({ lines, specials: [aSpecial(rules)] });
    expect(priced.lines.flatMap((line, index) => (line.total < line.listTotal ? index : []))).toEqual(
      expected,
    );
  });
});

test("each unit gets its best special, and the rest say why they lost", () => {
  const priced = price({
    lines: [aLine(aProduct({ id: 1, price: 1000 }), 2), aLine(aProduct({ id: 2, price: 10_000 }))],
    specials: [
      aSpecial({ id: 7, ...centsOff(300) }),
      aSpecial({ id: 1, ...percentOff(10) }),
      aSpecial({ id: 2, ...centsOff(300) }),
      aSpecial({ id: 3, ...percentOff(90), enabled: false }),
      aSpecial({ id: 4, ...percentOff(90), reservation_modes: ["delivery"] }),
      aSpecial({ id: 5, ...percentOff(90), on: { kinds: ["vape"] } }),
    ],
  });
  expect(verdicts(priced)).toEqual({
    1: 1000,
    2: 600,
    3: "disabled",
    4: "mode",
    5: "no_matching_product",
    7: "outdone",
  });
});

test.each([
  ["2026-06-11 23:59", "upcoming"],
  ["2026-06-12 00:00", 100],
  ["2026-06-12 23:59", 100],
  ["2026-06-13 00:00", "expired"],
])("a one-day special at %s in Los Angeles: %s", (time, verdict) => {
  const zone = "America/Los_Angeles";
  const priced = price({
    store: aStore({ time_zone_identifier: zone }),
    lines: [aLine(aProduct())],
    specials: [aSpecial({ start_date: "2026-06-12", end_date: "2026-06-12" })],
    now: at(time, zone),
  });
  expect(verdicts(priced)).toEqual({ 1: verdict });
});

describe("any bag", () => {
  const kind = fc.constantFrom("flower", "edible", "vape");
  const cents = fc.integer({ min: 0, max: 20_000 });
  const bags = fc
    .array(fc.record({ kind, price: cents, count: fc.integer({ min: 1, max: 5 }) }), { maxLength: 6 })
    .map((rows) => rows.map(({ count, ...row }, i) => aLine(aProduct({ id: i + 1, ...row }), count)));
  const discount = fc.oneof(fc.nat(100).map(percentOff), cents.map(centsOff), cents.map(targetPrice));
  const specialLists = fc
    .array(fc.tuple(discount, fc.array(kind, { maxLength: 2 })), { maxLength: 4 })
    .map((rows) => rows.map(([off, kinds], i) => aSpecial({ id: i + 1, ...off, on: { kinds } })));
  const store = aStore({ sales_tax_rate: 8.81, store_taxes: [{ name: "Excise", rate: 15 }] });

  test("costs the menu price times the count", () => {
    forAll([bags, specialLists], (lines, specials) => {
      const menuPrice = (line) => line.price - (bestProductSpecial(line, specials)?.amount ?? 0);
      const totals = price({ store, lines, specials }).lines.map((line) => line.total);
      expect(totals).toEqual(lines.map((line) => menuPrice(line) * line.count));
    });
  });

  test("costs the same in any order of lines and specials", () => {
    forAll([bags, specialLists], (lines, specials) => {
      const forward = price({ store, lines, specials });
      const backward = price({ store, lines: lines.toReversed(), specials: specials.toReversed() });
      expect(backward).toEqual({ ...forward, lines: forward.lines.toReversed() });
    });
  });

  test("never costs more for one more special", () => {
    forAll([bags, specialLists], (lines, specials) => {
      const without = price({ store, lines, specials: specials.slice(1) }).totals.total;
      expect(price({ store, lines, specials }).totals.total).toBeLessThanOrEqual(without);
    });
  });
});
