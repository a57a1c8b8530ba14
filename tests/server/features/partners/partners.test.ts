import { expect, test } from "vitest";
import {
  deletePartner,
  saveBrandPartner,
  saveOperator,
} from "../../../../server/features/partners/queries.ts";
import { expectRefusal, ok } from "../../../support/api-client.ts";
import { aProduct, aStore } from "../../../support/builders.ts";
import { aBrand, anOperator } from "../../../support/partners.ts";
import { openShop } from "../../../support/shop.ts";

async function openStores(brand) {
  const shop = await openShop({
    products: [
      aProduct({ id: 1, name: "Plum Drops", brand: "Quince & Co.", amount: "10pk", price: 1800 }),
      aProduct({ id: 2, name: "Plum Drops", brand: "Quince & Co.", amount: "20pk" }),
      aProduct({ id: 3, name: "Sold out", brand: "Quince & Co.", stock: 0 }),
      aProduct({ id: 4, name: "Hidden", brand: "Quince & Co.", visible: false }),
      aProduct({ id: 5, name: "A rival's", brand: "Quince Valley" }),
      aProduct({ id: 6, name: "Nobody's" }),
    ],
  });
  await shop.save({
    store: aStore({ id: 2, name: "North", country_code: "CA" }),
    products: [
      aProduct({ id: 1, name: "Pear Balm", brand: "QCo Kitchen", kind: "topical" }),
      aProduct({ id: 9, name: "PLUM  drops", brand: "quince and co", amount: "10 pk", price: 2200 }),
    ],
  });
  await shop.save({ store: aStore({ id: 3, name: "Empty" }) });
  await saveBrandPartner(shop.db, aBrand({ name: "Quince & Co.", aliases: ["QCo Kitchen"], ...brand }));
  return { ...shop, read: async (path) => ok(await shop.request(path)) };
}

test("an operator lists its own stores in its own order, until it is deleted", async () => {
  const shop = await openStores();
  await saveOperator(shop.db, anOperator({ store_ids: [3, 1, 3], allowed_origins: ["https://a.example"] }));
  const { operator, stores } = await shop.read("/operators/1");
  expect(operator).toEqual({ id: 1, name: "Green Group", description: null, logo_url: null });
  expect(stores.map((store) => store.id)).toEqual([3, 1]);
  await deletePartner(shop.db, "operators", 1);
  expectRefusal(await shop.request("/operators/1"), "partner_not_found");
});

test("a brand is carried where it is in stock, however the store spells it", async () => {
  const { stores } = await (await openStores()).read("/brand_partners/1");
  expect(stores.map(({ id, product_count }) => [id, product_count])).toEqual([
    [1, 2],
    [2, 2],
  ]);
});

test("a product is one entry across stores, and leads to each store's own id and price", async () => {
  const shop = await openStores();
  const { products, total, kinds } = await shop.read("/brand_partners/1/products");
  expect(products.map(({ product, store_count }) => [product.name, product.amount, store_count])).toEqual([
    ["Plum Drops", "10pk", 2],
    ["Plum Drops", "20pk", 1],
    ["Pear Balm", null, 1],
  ]);
  expect([total, kinds.toSorted()]).toEqual([3, ["edible", "topical"]]);

  const { offers } = await shop.read(`/brand_partners/1/products/${products[0].key}`);
  expect(
    offers.map(({ store, product }) => [store.id, store.currency, product.id, product.price_each]),
  ).toEqual([
    [1, "USD", 1, 18],
    [2, "CAD", 9, 22],
  ]);
  expectRefusal(await shop.request("/brand_partners/1/products/nothing"), "product_not_found");
});

test("a brand's products narrow by store, kind and page", async () => {
  const shop = await openStores();
  const ids = async (query) =>
    (await shop.read(`/brand_partners/1/products?${query}`)).products.map(
      ({ product }) => `${product.store_id}:${product.id}`,
    );
  expect(await ids("store_id=2")).toEqual(["2:1", "2:9"]);
  expect(await ids("kind=topical")).toEqual(["2:1"]);
  expect(await ids("per_page=2&page=2")).toEqual(["2:1"]);
  expect(await ids("store_id=3")).toEqual([]);
});

test("a brand shows only the stores that it names, and no price that a store hides", async () => {
  const shop = await openStores({ store_ids: [1] });
  await shop.save({ store: aStore({ hide_prices: true }) });
  const { products } = await shop.read("/brand_partners/1/products");
  expect(products.map(({ product }) => [product.store_id, product.price_each])).toEqual([
    [1, undefined],
    [1, undefined],
  ]);
  expect((await shop.read("/brand_partners/1/products?store_id=2")).total).toBe(0);
});
