import { describe, expect, test } from "vitest";
import {
  aLine,
  aProduct,
  aSpecial,
  aStore,
  centsOff,
  percentOff,
  targetPrice,
} from "../../support/builders.ts";
import { at } from "../../support/time.ts";
import { price, verdicts } from "../../support/totals.ts";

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
