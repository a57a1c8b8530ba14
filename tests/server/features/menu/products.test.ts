import { expect, test } from "vitest";
import { expectRefusal } from "../../../support/api-client.ts";
import { aProduct, aSpecial, aStore, centsOff, percentOff, targetPrice } from "../../../support/builders.ts";
import { openShop } from "../../../support/shop.ts";
import { SAMPLE_MENU } from "./sample-menu.ts";

test("rows hold what is for sale, by kind, after the sale row", async () => {
  const shop = await openShop(SAMPLE_MENU);
  const { rows } = await shop.read("/stores/1/menu_rows");
  expect(rows.map((row) => [row.category, row.products.map((product) => product.id)])).toEqual([
    ["sale", [3, 5]],
    ["flower", [2, 1]],
    ["pre-roll", [6]],
    ["vape", [5]],
    ["edible", [4, 3]],
  ]);
  for (const field of ["description", "lab_results", "offers"])
    expect(rows[0].products[0]).not.toHaveProperty(field);
  const { categories } = await shop.read("/stores/1/menu_categories");
  expect(categories).toEqual(rows.map(({ category, total }) => ({ category, total })));
});

test("a store ranks its own rows, and a long row is cut to eight", async () => {
  const edibles = Array.from({ length: 10 }, (_, i) => aProduct({ id: i + 1 }));
  const shop = await openShop({
    store: { custom_product_type_ranking: ["unknown", "edible"] },
    products: [...edibles, aProduct({ id: 11, kind: "flower" })],
  });
  const { rows } = await shop.read("/stores/1/menu_rows");
  expect(rows.map((row) => [row.category, row.total, row.products.length])).toEqual([
    ["edible", 10, 8],
    ["flower", 1, 1],
  ]);
});

const TWO_WEIGHTS = { offers: { gram: 1200, eighth_ounce: { price: 3500, stock: 2 } } };
const BADGE = { ...centsOff(0), custom_badge: "New" };

test.each([
  {
    name: "prices and stock by weight",
    product: TWO_WEIGHTS,
    has: {
      id: 1,
      product_id: 1,
      store_id: 1,
      available_weights: ["gram", "eighth_ounce"],
      price_gram: 12,
      price_eighth_ounce: 35,
      inventory_eighth_ounce: 2,
      max_cart_quantity_gram: 5,
      max_cart_quantity_eighth_ounce: 2,
      special_id: null,
    },
    lacks: ["inventory_gram", "price_each", "discounted_price_gram", "special_price_gram", "offers"],
  },
  {
    name: "a page when sold out",
    product: { stock: 0 },
    has: { available_weights: [], inventory_each: 0, max_cart_quantity_each: 0 },
  },
  {
    name: "a special on one weight",
    product: TWO_WEIGHTS,
    specials: [{ ...percentOff(25), title: "Eighths", on: { weights: ["eighth_ounce"] } }],
    has: {
      special_title: "Eighths",
      special_amount: "25% OFF",
      discounted_price_eighth_ounce: 26.25,
      special_price_eighth_ounce: { special_id: 1, price: 35, discount_price: 26.25, discount_amount: 8.75 },
    },
    lacks: ["discounted_price_gram"],
  },
  { name: "dollars off", specials: [centsOff(250)], has: { special_amount: "$2.50 OFF" } },
  {
    name: "a target price",
    specials: [targetPrice(800)],
    has: { special_amount: "$8", discounted_price_each: 8 },
  },
  {
    name: "no special when it already costs less than the target",
    specials: [targetPrice(2000)],
    has: { special_id: null, special_amount: null },
    lacks: ["discounted_price_each", "special_price_each"],
  },
  {
    name: "a badge without a saving",
    specials: [BADGE],
    has: { special_custom_badge: "New", special_amount: null },
    lacks: ["discounted_price_each"],
  },
  {
    name: "a saving on any weight ahead of a badge",
    product: TWO_WEIGHTS,
    specials: [BADGE, { on: { weights: ["eighth_ounce"] } }],
    has: { special_id: 2, special_amount: "10% OFF" },
  },
])("a product shows $name", async ({ product, specials = [], has, lacks = [] }) => {
  const shop = await openShop({
    products: [aProduct(product)],
    specials: specials.map((special, index) => aSpecial({ id: index + 1, ...special })),
  });
  const shown = await shop.product(1);
  expect(shown).toMatchObject(has);
  expect(lacks.filter((field) => field in shown)).toEqual([]);
  expect(await shop.read("/materialized_menu_products?store_id=1&product_id=1")).toEqual({ product: shown });
});

test("a hidden product, a missing one and another store's get the same 404", async () => {
  const shop = await openShop(SAMPLE_MENU);
  await shop.save({ store: aStore({ id: 2 }), products: [aProduct({ id: 50 })] });
  for (const id of [8, 99, 50]) {
    expectRefusal(await shop.get(`/products/${id}?store_id=1`), "product_not_found", /^Product not found$/);
  }
});

test("a store that hides prices gives them away nowhere, and sells nothing", async () => {
  const shop = await openShop(SAMPLE_MENU);
  const cart = await shop.fillBag(3);
  await shop.save({ store: aStore({ hide_prices: true }) });

  for (const path of ["/stores/1/menu_rows", "/stores/1/menu_products", "/products/3?store_id=1"]) {
    const text = JSON.stringify(await shop.read(path));
    expect(text).toContain("Piña Gummies");
    expect(text.replaceAll('"brand_special_prices":{}', "")).not.toMatch(/price|% OFF|"sale"/);
  }
  const ids = async (query) =>
    (await shop.read(`/stores/1/menu_products?${query}`)).products.map((it) => it.id);
  expect(await ids("sort=price_asc")).toEqual(await ids("sort=recommended"));
  expect(await ids("max_price=9")).toEqual(await ids("max_price=900"));

  expect(await shop.reload(cart)).toMatchObject({ products: [], item_total: 0, pos_cart: { total: 0 } });
  expectRefusal(await shop.add(3), "shopping_disabled");
  expectRefusal(await shop.checkout(cart), "shopping_disabled");
});
