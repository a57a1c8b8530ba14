import { expect, test } from "vitest";
import { saveBrandPartner } from "../../../../server/features/partners/queries.ts";
import { expectRefusal } from "../../../support/api-client.ts";
import { aProduct, aSpecial, percentOff } from "../../../support/builders.ts";
import { marketStore, withMarket } from "../../../support/market.ts";
import { aBrand } from "../../../support/partners.ts";
import { openShop } from "../../../support/shop.ts";

const open = () => withMarket(openShop());
const list = async (shop, query) =>
  (await shop.read(`/products?${query}`)).products.map(
    ({ product, store_count, lowest_price }) => `${product.name} ${store_count} ${lowest_price}`,
  );

test("one brand's product at several stores is one result, at its lowest price", async () => {
  const shop = await open();
  expect(await list(shop, "state=CO&sort=price_asc")).toEqual([
    "Harbor Fog 1 5",
    "Harbor Fog 2 9",
    "Citrus Cart 1 10",
    "Plum Drops 1 18",
  ]);
  expect(await list(shop, "state=CO&sort=price_desc")).toEqual([
    "Plum Drops 1 18",
    "Citrus Cart 1 10",
    "Harbor Fog 2 9",
    "Harbor Fog 1 5",
  ]);
  expect(await list(shop, "q=citrsu")).toEqual(["Citrus Cart 1 10"]);
  expect((await shop.read("/products?q=citrsu")).corrected_q).toBe("citrus");
});

test("where stores use two currencies, a price names the one that most of its stores use", async () => {
  const shop = await open();
  expect((await shop.read("/products?category=indica")).products).toMatchObject([
    { store_count: 3, lowest_price: 9, currency: "USD" },
  ]);
  expect((await shop.read("/products?category=indica&state=CO")).products).toMatchObject([
    { lowest_price: 9, currency: null },
  ]);
});

test("results follow stock, specials and hidden prices", async () => {
  const shop = await open();
  expect(await list(shop, "category=sale")).toEqual([]);
  await shop.save({ specials: [aSpecial({ on: { product_ids: [2] }, ...percentOff(50) })] });
  expect(await list(shop, "category=sale")).toEqual(["Plum Drops 1 9"]);

  await shop.save({ store: marketStore(2, { hide_prices: true }) });
  expect(await list(shop, "state=CO&category=indica")).toEqual(["Harbor Fog 2 12"]);
  expect(await list(shop, "category=vape")).toEqual(["Citrus Cart 1 null"]);

  await shop.save({ products: [aProduct({ id: 4, name: "Last Mint", stock: 1 })] });
  expect(await list(shop, "q=mint")).toHaveLength(1);
  await shop.order(4);
  expect(await list(shop, "q=mint")).toEqual([]);
});

test.each([
  [1, 1],
  [2, 7],
])("a card has a special when store %i alone has one", async (storeId, productId) => {
  const shop = await open();
  const hasSpecial = async (area) =>
    (await shop.read(`/products?category=indica&${area}`)).products.map((it) => it.has_special);
  expect(await hasSpecial("state=CO")).toEqual([false]);
  await shop.save({
    store: marketStore(storeId),
    specials: [aSpecial({ on: { product_ids: [productId] }, ...percentOff(10) })],
  });
  expect([await hasSpecial("state=CO"), await hasSpecial("state=NV")]).toEqual([[true], []]);
  expect(await hasSpecial("state=CO&sort=price_desc")).toEqual([true]);
});

test("a product lists each store's own offer, nearest first", async () => {
  const shop = await open();
  const [{ key }] = (await shop.read("/products?category=indica")).products;
  const { offers } = await shop.read(`/products/${key}/offers?coordinates=40,-105.27`);
  expect(offers.map(({ store, product }) => [store.id, product.id, product.price_gram])).toEqual([
    [2, 7, 9],
    [1, 1, 12],
  ]);
  expect(await shop.read("/products/7/offers?state=NV")).toMatchObject({ key, offers: [] });
  expectRefusal(await shop.get("/products/3/offers"), "product_not_found");
});

test("a brand partner names its brand and takes in its aliases", async () => {
  const shop = await open();
  const brands = async () =>
    (await shop.read("/brands")).brands.map((it) => `${it.slug} ${it.product_count}`);
  expect(await brands()).toEqual(["fern 2", "other-farm 1", "quince-co 1"]);
  await saveBrandPartner(shop.db, aBrand({ name: "Fern", aliases: ["quince and co"], description: "Ours" }));
  expect(await brands()).toEqual(["fern 3", "other-farm 1"]);
  expect((await shop.read("/brands/1")).brand).toMatchObject({ description: "Ours", store_count: 3 });
  expect(await list(shop, "brand_id=1&category=edible")).toEqual(["Plum Drops 1 18"]);
  expectRefusal(await shop.get("/brands/2"), "not_found");
});

test("filters pick among stores and weights, and the card's price is of what matched", async () => {
  const shop = await open();
  expect(await list(shop, "state=CO&weight=eighth_ounce")).toEqual(["Harbor Fog 1 35"]);
  expect(await list(shop, "state=CO&min_price=11&max_price=15")).toEqual(["Harbor Fog 1 12"]);
  expect(await list(shop, "state=CO&category=flower&category=indica")).toEqual(["Harbor Fog 2 9"]);

  await shop.save({ specials: [aSpecial({ on: { product_ids: [2] }, ...percentOff(50) })] });
  expect(await list(shop, "category=sale&category=edible")).toEqual(["Plum Drops 1 9"]);
  expect(await list(shop, "category=sale&category=flower")).toEqual([]);
});

test("a price range does not give away a hidden price", async () => {
  const shop = await open();
  expect(await list(shop, "category=vape&max_price=10")).toHaveLength(1);
  await shop.save({ store: marketStore(2, { hide_prices: true }) });
  expect(await list(shop, "category=vape&max_price=10")).toEqual([]);
  expect(await list(shop, "category=vape&min_price=10")).toEqual([]);
});

test.each(["", "state=CO", "max_price=12", "q=harbor", "brand=fern", "weight=gram&kind=flower"])(
  "each facet's count is the number of products that choosing it gives, with %j",
  async (query) => {
    const shop = await open();
    const { facets } = await shop.read(`/products?${query}`);
    expect(facets.brand.length).toBeGreaterThan(1);
    for (const [facet, counts] of Object.entries(facets)) {
      for (const { value, count } of counts) {
        const chosen = new URLSearchParams(query);
        chosen.set(facet, value);
        expect((await shop.read(`/products?${chosen}`)).total, `${chosen}`).toBe(count);
      }
    }
  },
);

test("the brand filter takes in every name that a brand goes by", async () => {
  const shop = await open();
  await saveBrandPartner(shop.db, aBrand({ name: "Fern Gardens", aliases: ["fern", "quince and co"] }));
  const { total, facets } = await shop.read("/products?brand=Fern+Gardens");
  expect(total).toBe(3);
  expect(facets.brand).toEqual([
    { value: "Fern Gardens", count: 3 },
    { value: "Other Farm", count: 1 },
  ]);
  expect((await shop.read("/products?brand=Quince+and+Co")).facets.brand).toContainEqual({
    value: "Quince and Co",
    count: 3,
  });
});

test("an empty result counts the products that dropping each filter would give", async () => {
  const shop = await open();
  expect((await shop.read("/products?category=indica&max_price=5")).ways_out.without).toEqual([
    { filter: "category", total: 1 },
    { filter: "price", total: 1 },
  ]);
  expect((await shop.read("/products")).ways_out).toBeNull();
});

test("a product is not on sale within a price range that leaves out its reduced weight", async () => {
  const shop = await open();
  const product = aProduct({ id: 4, name: "Big Bag", kind: "flower", offers: { gram: 1000, ounce: 20000 } });
  const special = aSpecial({ on: { product_ids: [4], weights: ["ounce"] }, ...percentOff(25) });
  await shop.save({ products: [product], specials: [special] });
  expect(await list(shop, "category=sale&min_price=100")).toEqual(["Big Bag 1 150"]);
  expect(await shop.read("/products?category=sale&max_price=20")).toMatchObject({
    total: 0,
    ways_out: { without: [{ filter: "deals" }, { filter: "price", total: 1 }] },
  });
});

test("a spelling is corrected by the menus in the area alone, and by today's", async () => {
  const shop = await open();
  await shop.save({ store: marketStore(3), products: [aProduct({ id: 5, name: "Citrux Drops" })] });
  expect(await list(shop, "q=citrux")).toEqual(["Citrux Drops 1 10"]);
  expect(await list(shop, "q=citrux&state=CO")).toEqual(["Citrus Cart 1 10"]);
  await shop.save({ store: marketStore(3), products: [aProduct({ id: 5, name: "Pear Drops" })] });
  expect(await list(shop, "q=citrux")).toEqual(["Citrus Cart 1 10"]);
});

test("the index follows a special's hours, and a card its count of stock", async () => {
  const shop = await open();
  const schedule = [{ day: "wednesday", from: "12:30", to: "13:00" }];
  const products = [aProduct({ id: 4, name: "Mint", stock: 9 })];
  await shop.save({
    products,
    specials: [aSpecial({ on: { product_ids: [4] }, ...percentOff(50), schedule })],
  });
  expect(await list(shop, "q=mint")).toEqual(["Mint 1 10"]);
  await shop.order(4);
  expect((await shop.read("/products?q=mint")).products[0].product.inventory_each).toBe(8);
  shop.clock.now += 30 * 60_000;
  expect(await list(shop, "q=mint")).toEqual(["Mint 1 5"]);
});

test.each(["recommended", "name", "price_asc", "price_desc"])(
  "the pages of a list sorted by %s fit together",
  async (sort) => {
    const shop = await open();
    const products = Array.from({ length: 30 }, (_, n) =>
      aProduct({ id: 100 + n, price: 100 * (1 + ((n * 7) % 5)) }),
    );
    for (const id of [1, 2])
      await shop.save({ store: marketStore(id), products: products.slice(0, 15 * id) });
    const whole = await list(shop, `sort=${sort}&per_page=100`);
    const paged = [];
    for (let page = 1; page <= 9; page++)
      paged.push(...(await list(shop, `sort=${sort}&per_page=4&page=${page}`)));
    expect(whole).toHaveLength(34);
    expect(paged).toEqual(whole);
  },
);
