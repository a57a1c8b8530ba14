import { expect, test } from "vitest";
import { aProduct, aSpecial, bundleOf, forGroup } from "../../../support/builders.ts";
import { openShop } from "../../../support/shop.ts";

const tags = (...titles) => titles.map((title) => ({ id: title, title, value: title }));

/** Worse matches come first, so that an unranked list fails. */
const products = [
  { name: "Night Cap", kind: "flower", brand: "Blue Dream Farms", effects: tags("Sleepy"), percent_cbd: 12 },
  { name: "Dream of Blue Skies", kind: "flower", category: "sativa", terpenes: ["Limonene"] },
  { name: "Blue Dream Live Resin Cartridge", kind: "vape", effects: tags("Happy", "sleepy") },
  { name: "Blueberry Dream", kind: "flower", category: "indica" },
  { name: "Blue Dream", kind: "flower", category: "hybrid" },
  { name: "Sleepy Plum Drops", root_subtype: "Gummies" },
  { name: "Sour Gummies", root_subtype: "Gummies" },
  { name: "Vape Battery", kind: "gear" },
  { name: "Chocolate Cookie" },
  { name: "Porch Single", kind: "pre-roll" },
  { name: "Moonbeam", visible: false },
].map((details, index) => aProduct({ id: index + 1, ...details }));

const search = (shop, query) => shop.read(`/stores/1/menu_products?${query}`);
const idsOf = ({ products }) => products.map((product) => product.id);

test.each([
  ["the whole name, then the phrase, then scattered words, then the brand", "blue dream", [5, 3, 4, 2, 1]],
  ["two misspelled words", "blu dreem", [5, 4, 3, 2, 1]],
  ["a dropped letter", "gumies", [7, 6]],
  ["a singular", "gummy", [7, 6]],
  ["a plural", "cookies", [9]],
  ["a half-typed misspelling", "choclat", [9]],
  ["two slips in a long word", "choclatte", [9]],
  ["a wrong first letter", "kookie", [9]],
  ["a kind before a name", "vape", [3, 8]],
  ["a name before an effect", "sleepy", [6, 1, 3]],
  ["a misspelled terpene", "limonine", [2]],
  ["a misspelled lineage", "indika dream", [4]],
  ["a shopper's word for a kind", "joints", [10]],
  ["nothing of a hidden product", "moonbeem", []],
])("search finds %s", async (_, q, ids) => {
  expect(idsOf(await search(await openShop({ products }), `q=${q}`))).toEqual(ids);
});

test("a correction is reported, and never names a hidden product", async () => {
  const shop = await openShop({ products });
  const corrected = async (q) => (await search(shop, `q=${q}`)).corrected_q;
  expect([await corrected("blue+dreem"), await corrected("blue"), await corrected("moonbeem")]).toEqual([
    "blue dream",
    null,
    null,
  ]);
});

test("an empty result names only ways out that lead somewhere", async () => {
  const shop = await openShop({ products });
  const ways = async (query) => (await search(shop, query)).ways_out;
  expect(await ways("q=gummies")).toBeNull();
  expect(await ways("q=gummies&kind=flower&max_price=50")).toEqual({
    without: [{ filter: "kind", total: 2 }],
    searches: [],
  });
  expect((await ways("kind=vape&max_price=1")).without).toEqual([{ filter: "price", total: 1 }]);
  expect(await ways("q=gumies+zzzz+battery")).toEqual({
    without: [],
    searches: [
      { q: "gummies", total: 2 },
      { q: "battery", total: 1 },
    ],
  });
});

test("effects, CBD and every sort of deal can be filtered by", async () => {
  const specials = [
    aSpecial({ id: 1, on: { product_ids: [1] }, schedule: [{ day: "wednesday" }, { day: "thursday" }] }),
    aSpecial({ id: 2, ...bundleOf({ of: { kinds: ["edible"] } }) }),
    aSpecial({ id: 3, ...forGroup("Veterans"), on: { kinds: ["vape"] } }),
    aSpecial({ id: 4, ...forGroup("senior"), promo_code: "SECRET" }),
    aSpecial({ id: 5, ...forGroup("student"), enabled: false }),
  ];
  const shop = await openShop({ products, specials });
  const { facets } = await search(shop, "");
  expect(facets.effects).toEqual([
    { value: "Happy", count: 1 },
    { value: "Sleepy", count: 2 },
  ]);
  expect(facets.deals.map(({ value }) => value)).toEqual(["bundle", "daily", "sale", "veteran"]);
  for (const [query, ids] of [
    ["effects=SLEEPY", [1, 3]],
    ["min_cbd=10", [1]],
    ["deals=daily&deals=veteran", [1, 3]],
    ["deals=bundle", [6, 7, 9]],
  ]) {
    expect.soft(idsOf(await search(shop, query)), query).toEqual(ids);
  }
});
