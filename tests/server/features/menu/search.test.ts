import { expect, test } from "vitest";
import { aProduct, aSpecial, percentOff } from "../../../support/builders.ts";
import { openShop } from "../../../support/shop.ts";
import { SAMPLE_MENU } from "./sample-menu.ts";

/** Runs a table of queries against one shop. The exact list of ids also says what must be absent. */
async function expectIds(table) {
  const shop = await openShop(SAMPLE_MENU);
  for (const [query, ids] of table) {
    const { products, total } = await shop.read(`/stores/1/menu_products?${query}`);
    expect
      .soft({ ids: products.map((product) => product.id), total }, query)
      .toEqual({ ids, total: ids.length });
  }
}

test("search", () =>
  expectIds([
    ["q=", [4, 2, 1, 3, 5, 6]],
    ["q=blue", [1, 4]],
    ["q=HARBOR+blue", [1]],
    ["q=har", [1, 5]],
    ["q=quill", [3, 5]],
    ["q=myrcene", [1]],
    ["q=100mg", [3]],
    ["q=pina", [3]],
    ["q=bakers", [6]],
    ["q=baker's", [6]],
    ["q=preroll", [6]],
    ["q=pre+roll", [6]],
    ["q=pre-rolls", [6]],
    ["q=edibles", [4, 3]],
    ["q=og", [2]],
    ["q=lemon-og", [2]],
    ["q=blue-harbor", [1]],
    ["q=harbro", [1, 5]],
    ["q=gumies", [3]],
    ["q=cake", [5]],
    ["q=vape+mints", []],
    ["q=preroll+baked", [6]],
    ["q=secret", []],
    ["q=gone", []],
    ["q=zzzzzz", []],
    ["q=.*", []],
    ["q=%25'+OR+1=1--", []],
  ]));

test("a word that the menu holds is not taken for a misspelling", async () => {
  const products = [aProduct({ id: 1, name: "Lime Mango" }), aProduct({ id: 2, name: "Mint Manga" })];
  const shop = await openShop({ products });
  for (const q of ["mint+mango", "mango+mint"]) {
    expect((await shop.read(`/stores/1/menu_products?q=${q}`)).products).toEqual([]);
  }
});

test("filters", () =>
  expectIds([
    ["kind=flower", [2, 1]],
    ["kind=vape&kind=edible", [4, 3, 5]],
    ["kind[]=vape&kind[]=edible", [4, 3, 5]],
    ["kind[]=vape&kind=edible", [4, 3, 5]],
    ["kind=&brand=&sort=&page=&utm_source=x&constructor=x&__proto__=x", [4, 2, 1, 3, 5, 6]],
    ["category=indica", [1, 5]],
    ["category=vape", [5]],
    ["category=indica&kind=flower", [1]],
    ["brand=fern", [2, 1]],
    ["root_subtype=gummies", [3]],
    ["weight=ounce", [2]],
    ["deals=sale", [3, 5]],
    ["max_price=9", [3, 6]],
    ["min_price=30&max_price=35", [1, 5]],
    ["min_price=50&max_price=10", []],
    ["weight=eighth_ounce&max_price=30", [2]],
    ["min_thc=18&max_thc=24", [2, 1]],
    ["q=harbor&kind=vape", [5]],
    ["kind=tincture&kind=topical", []],
  ]));

test("sorts", () =>
  expectIds([
    ["sort=recommended", [4, 2, 1, 3, 5, 6]],
    ["sort=name", [4, 6, 1, 5, 2, 3]],
    ["sort=price_asc", [6, 3, 1, 4, 2, 5]],
    ["sort=price_desc", [5, 2, 4, 1, 3, 6]],
    ["sort=price_asc&weight=eighth_ounce", [2, 1]],
    ["sort=thc_asc", [2, 1, 5, 4, 3, 6]],
    ["sort=thc_desc", [5, 1, 2, 4, 3, 6]],
    ["sort=rating", [4, 1, 2, 3, 5, 6]],
  ]));

test("a facet counts what choosing each of its values would give", async () => {
  const shop = await openShop(SAMPLE_MENU);
  const search = (query) => shop.read(`/stores/1/menu_products?${query}`);
  const counts = (facet) => Object.fromEntries(facet.map(({ value, count }) => [value.toLowerCase(), count]));

  const { facets } = await search("kind=flower");
  expect(counts(facets.kind)).toEqual({ edible: 2, flower: 2, "pre-roll": 1, vape: 1 });
  expect(counts(facets.brand)).toEqual({ fern: 2 });
  expect(counts(facets.weight)).toEqual({ gram: 1, eighth_ounce: 2, ounce: 1 });
  expect(facets.deals).toEqual([]);

  for (const base of ["", "q=harbor", "max_price=30"]) {
    for (const [facet, values] of Object.entries((await search(base)).facets)) {
      for (const { value, count } of values) {
        const query = `${base}&${facet}=${encodeURIComponent(value)}`;
        expect.soft((await search(query)).total, query).toBe(count);
      }
    }
  }
});

test("a sale and a weight must hold for the same weight, in results, counts and price order", async () => {
  const flower = (id, gram, ounce) =>
    aProduct({ id, kind: "flower", brand: `Farm ${id}`, offers: { gram, ounce } });
  const shop = await openShop({
    products: [flower(1, 500, 20_000), flower(2, 1600, 10_000), flower(3, 900, 9000)],
    specials: [
      aSpecial({ id: 1, ...percentOff(50), on: { brands: ["Farm 1"], weights: ["ounce"] } }),
      aSpecial({ id: 2, ...percentOff(50), on: { brands: ["Farm 2"] } }),
    ],
  });
  const search = (query) => shop.read(`/stores/1/menu_products?sort=price_asc&${query}`);
  const ids = async (query) => (await search(query)).products.map(({ id }) => id);
  expect(await ids("deals=sale&weight=gram")).toEqual([2]);
  expect(await ids("deals=sale&weight=gram&weight=ounce")).toEqual([2, 1]);
  expect(await ids("deals=sale")).toEqual([2, 1]);
  expect(await ids("collection=sale&weight=gram")).toEqual([2]);
  expect(await ids("collection=sale")).toEqual([2, 1]);
  expect(await ids("")).toEqual([1, 2, 3]);

  const { facets } = await search("deals=sale&weight=gram");
  expect(facets.weight).toEqual([
    { value: "gram", count: 1 },
    { value: "ounce", count: 2 },
  ]);
  expect(facets.deals).toEqual([{ value: "sale", count: 1 }]);
  expect((await search("weight=gram&weight=ounce")).facets.kind).toEqual([{ value: "flower", count: 3 }]);
});

test("pages hold every product once, even when all tie", async () => {
  const shop = await openShop({ products: Array.from({ length: 30 }, (_, i) => aProduct({ id: i + 1 })) });
  const page = async (query) => {
    const { products, total } = await shop.read(`/stores/1/menu_products?sort=price_desc&${query}`);
    expect(total).toBe(30);
    return products.map((product) => product.id);
  };
  const [first, second, all] = [await page(""), await page("page=2"), await page("per_page=100")];
  expect([first.length, new Set(all).size]).toEqual([24, 30]);
  expect([...first, ...second]).toEqual(all);
  expect(await page("page=9007199254740991&per_page=100")).toEqual([]);
});
