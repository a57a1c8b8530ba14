import { expect, test } from "vitest";
import { SPECIAL_TYPES } from "../../../core/model/special.ts";
import { specialProblem } from "../../../core/pricing/special-problem.ts";
import { demoProducts } from "../../../server/demo/products.ts";
import { demoSpecials } from "../../../server/demo/specials.ts";
import { aLine } from "../../support/builders.ts";
import { price } from "../../support/totals.ts";

const [products, specials] = [demoProducts(), demoSpecials()];

test("the demo has a sound special of each type", () => {
  expect(new Set(specials.map((special) => special.special_type))).toEqual(new Set(SPECIAL_TYPES));
  expect(specials.map(specialProblem).filter(Boolean)).toEqual([]);
});

test.each(specials)("$title saves something on the demo menu", (special) => {
  const lines = products.flatMap((product) => product.offers.map(({ weight }) => aLine(product, 1, weight)));
  const shopper = { promoCode: "welcome10", groupSpecialId: special.id };
  expect(price({ lines, specials: [special], ...shopper }).applied).toHaveLength(1);
});

test("one unit of the first product sells at its list price", () => {
  for (const { weight } of products[0].offers) {
    expect(price({ lines: [aLine(products[0], 1, weight)], specials }).applied).toEqual([]);
  }
});
