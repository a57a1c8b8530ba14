import fc from "fast-check";
import { expect, test } from "vitest";
import { KINDS } from "../../../core/model/kinds.ts";
import { WEIGHTS } from "../../../core/model/weights.ts";
import { availableOffers, defaultWeight, maxQuantity } from "../../../core/rules/quantity.ts";
import { aProduct } from "../../support/builders.ts";
import { forAll } from "../../support/property.ts";

const most = (product) => maxQuantity(product, product.offers[0]);

test.each([
  ["five by default", {}, 5],
  ["the stock when that is less", { stock: 3 }, 3],
  ["none when sold out", { stock: 0 }, 0],
  ["none when hidden", { visible: false }, 0],
  ["the product's cap", { max_cart_quantity: 8, stock: 50 }, 8],
  [
    "the weight's cap first",
    { max_cart_quantity: 2, offers: { gram: { price: 1, max_cart_quantity: 7 } } },
    7,
  ],
  ["one of single-count flower", { kind: "flower", allow_multiple_flower_count: false }, 1],
  ["more of other kinds with that setting", { kind: "vape", allow_multiple_flower_count: false }, 5],
  ["200 however high the cap", { max_cart_quantity: 1_000_000_000 }, 200],
])("a bag holds %s", (_, details, expected) => {
  expect(most(aProduct(details))).toBe(expected);
});

test("a bag never holds more than the stock or the cap", () => {
  forAll([fc.nat(20), fc.nat(20)], (stock, cap) => {
    expect(most(aProduct({ stock, max_cart_quantity: cap }))).toBe(Math.min(stock, cap));
  });
});

test("a sold-out weight is not on offer", () => {
  const product = aProduct({ offers: { gram: { price: 1, stock: 0 }, ounce: 9000 } });
  expect(availableOffers(product).map((offer) => offer.weight)).toEqual(["ounce"]);
});

test.each([
  ["edible", ["each"], "each"],
  ["flower", ["ounce"], "ounce"],
  ["flower", ["half_gram", "gram", "eighth_ounce"], "eighth_ounce"],
  ["flower", ["half_gram", "gram"], null],
  ["vape", ["half_gram", "gram"], "half_gram"],
  ["extract", ["gram", "eighth_ounce"], null],
  ["flower", [], null],
])("%s in %j starts on %s", (kind, weights, expected) => {
  expect(defaultWeight(kind, weights)).toBe(expected);
});

test("the default weight is one in stock, or none", () => {
  forAll([fc.constantFrom(...KINDS), fc.subarray([...WEIGHTS])], (kind, weights) => {
    expect([...weights, null]).toContain(defaultWeight(kind, weights));
  });
});
