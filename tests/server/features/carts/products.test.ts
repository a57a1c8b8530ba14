import { expect, test } from "vitest";
import { ok } from "../../../support/api-client.ts";
import { aProduct } from "../../../support/builders.ts";
import { openShop } from "../../../support/shop.ts";

test("a line says how many of each weight a bag may hold, and what each counts as", async () => {
  const inventories = [{ price_id: "gram", equivalency: 3, bulk: false }];
  const offers = [
    { weight: "gram", price: 1000, stock: 2 },
    { weight: "eighth_ounce", price: 3000 },
  ];
  const shop = await openShop({ products: [aProduct({ kind: "flower", offers, inventories })] });
  const [line] = (await shop.fillBag({ product_id: 1, price_id: "gram" })).products;
  expect(line).toMatchObject({
    inventories,
    max_cart_quantity: 2,
    max_cart_quantity_gram: 2,
    max_cart_quantity_eighth_ounce: 5,
  });
  expect(line).not.toHaveProperty("max_cart_quantity_ounce");
});

test("a cart says whether a host's own menu started it", async () => {
  const shop = await openShop();
  const started = async (app_mode) =>
    ok(await shop.post("/carts", { store_id: 1, app_mode })).cart.headless_v2;
  expect([await started("headless"), await started("embedded")]).toEqual([true, false]);
});

test("products are looked up by id, sold out or not, but never hidden", async () => {
  const shop = await openShop({
    products: [
      aProduct({ id: 1, name: "Plenty" }),
      aProduct({ id: 2, name: "Gone", stock: 0 }),
      aProduct({ id: 3, visible: false }),
    ],
  });
  const query = [2, 3, 99, 1].map((id) => `product_ids[]=${id}`).join("&");
  const { products } = await shop.read(`/stores/1/products?${query}`);
  expect(products.map(({ name }) => name)).toEqual(["Gone", "Plenty"]);
});
