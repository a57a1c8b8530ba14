import { expect, test } from "vitest";
import { shownWeight } from "../../../widget/features/product/shown-weight.ts";

const product = {
  kind: "flower",
  available_weights: ["gram", "eighth_ounce", "ounce"],
  price_gram: 10,
  price_eighth_ounce: 30,
  price_ounce: 200,
  discounted_price_ounce: 150,
};
const unfiltered = { weights: [], minPrice: 0, maxPrice: Infinity, wantsSale: false, isSortedByPrice: false };

test.each([
  [{}, "ounce"],
  [{ maxPrice: 100 }, "eighth_ounce"],
  [{ weights: ["gram"] }, "gram"],
  [{ isSortedByPrice: true }, "gram"],
  [{ isSortedByPrice: true, wantsSale: true }, "ounce"],
])("under %o a card shows the %s", (filters, weight) => {
  expect(shownWeight(product, { ...unfiltered, ...filters })).toBe(weight);
});
