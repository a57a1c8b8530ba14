import { expect, test } from "vitest";
import { expectRefusal, ok } from "../../../support/api-client.ts";
import { aProduct, aStore } from "../../../support/builders.ts";
import { openShop } from "../../../support/shop.ts";

const products = [
  aProduct({ id: 1 }),
  aProduct({ id: 2, name: "Few", stock: 2 }),
  aProduct({ id: 3, name: "Gone", stock: 0 }),
  aProduct({ id: 4, kind: "flower", offers: { gram: 1000, eighth_ounce: 3000 } }),
  aProduct({ id: 5, name: "Bulk", kind: "flower", offers: { half_ounce: 9000, ounce: 16_000 } }),
  aProduct({ id: 6, name: "Unlisted", visible: false }),
];
const build = (shop, items, cart_uuid) =>
  shop.put("/cart_products", { store_id: 1, cart_uuid, products: items });
const contents = (cart) => cart.products.map((line) => `${line.count} ${line.price_id} of ${line.id}`);

test("a list replaces the bag, and a repeat changes nothing", async () => {
  const shop = await openShop({ products });
  const { uuid } = await shop.fillBag(2);
  const items = [
    { product_id: 4 },
    { product_id: "1", count: 2 },
    { product_id: 4, price_id: "Eighth Ounce" },
  ];
  const answer = ok(await build(shop, items, uuid));
  expect(answer).toMatchObject({ cart_uuid: uuid, rejected: [] });
  expect(contents(answer.cart)).toEqual(["2 eighth_ounce of 4", "2 each of 1"]);
  expect(ok(await build(shop, items, uuid))).toEqual(answer);
  expect(ok(await build(shop, [], uuid)).cart.products).toEqual([]);
});

test("what cannot be bought is reported, and the rest goes in", async () => {
  const shop = await openShop({ products });
  const items = [
    ...[99, 6, 3, 5, 1].map((product_id) => ({ product_id })),
    { product_id: 2, count: 3 },
    { product_id: 4, price_id: "ounce" },
    { product_id: 4, price_id: "pound" },
  ];
  const { cart, rejected } = ok(await build(shop, items));
  expect(contents(cart)).toEqual(["1 each of 1", "2 each of 2"]);
  expect(rejected.map((it) => [it.product_id, it.added_count, it.code, it.error])).toEqual([
    [99, 0, "product_not_found", "Product not found"],
    [6, 0, "product_not_found", "Product not found"],
    [3, 0, "quantity_unavailable", "Gone is no longer available at Test Shop."],
    [5, 0, "weight_unavailable", "Select a weight for Bulk."],
    [2, 2, "quantity_unavailable", "Only 2 left of Few."],
    [4, 0, "weight_unavailable", "Product 4 is not sold as 1 OZ."],
    [4, 0, "weight_unavailable", "Product 4 is not sold as pound."],
  ]);
});

test("a bag that is gone, ordered or another store's is left alone", async () => {
  const shop = await openShop({ products });
  await shop.save({ store: aStore({ id: 2 }), products });
  const ordered = await shop.fillBag(1);
  ok(await shop.checkout(ordered));
  const elsewhere = ok(await shop.add(1, { store: { id: 2 } })).cart;
  for (const uuid of ["gone", ordered.uuid, elsewhere.uuid]) {
    const { cart } = ok(await build(shop, [{ product_id: 2 }], uuid));
    expect([cart.uuid === uuid, cart.store.id, contents(cart)]).toEqual([false, 1, ["1 each of 2"]]);
  }
  expect(await shop.reload(elsewhere)).toEqual(elsewhere);
});

test("a refused list loses nothing", async () => {
  const shop = await openShop({ products });
  const cart = await shop.fillBag(1);
  expectRefusal(await build(shop, Array(101).fill({ product_id: 2 }), cart.uuid), "invalid_request");
  await shop.save({ store: aStore({ hide_prices: true }) });
  expectRefusal(await build(shop, [{ product_id: 2 }], cart.uuid), "shopping_disabled");
  await shop.save({ store: aStore() });
  expect(await shop.reload(cart)).toEqual(cart);
});
