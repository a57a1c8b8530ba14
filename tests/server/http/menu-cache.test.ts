import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { Hono } from "hono";
import * as v from "valibot";
import { describe, expect, test, vi } from "vitest";
import { PartnerConfig } from "../../../core/model/partner.ts";
import { deletePartner, savePartnerConfig } from "../../../server/features/partners/queries.ts";
import { menuCache, shareAnswer } from "../../../server/http/menu-cache.ts";
import { aProduct, aSpecial, aStore } from "../../support/builders.ts";
import { connectShop, openShop } from "../../support/shop.ts";
import { openSite, SHOP_SITE } from "../../support/site.ts";
import { at } from "../../support/time.ts";

const PAGE = "/embed/stores/1/menu";
const API = "/api/v1/stores/1/menu_products";

/** Asks until the answer comes from the cache, which is when the menu is no longer read. */
async function cached(site, address, headers) {
  const first = await site.visit(address, headers);
  await site.visit(address, headers);
  const reading = vi.spyOn(site.services.catalogs, "menu");
  const kept = await site.visit(address, headers);
  expect(reading).not.toHaveBeenCalled();
  reading.mockRestore();
  expect(kept).toEqual(first);
  return kept;
}

describe.each([
  ["page", PAGE, ({ boot }) => boot.answers["/stores/1/menu_rows"].body.rows[0].products[0]],
  ["API", API, ({ text }) => JSON.parse(text).products[0]],
])("the cached menu %s", (_, address, productIn) => {
  test("follows stock, a price and a special that another server changes", async () => {
    const site = await openSite({ products: [aProduct({ stock: 3 })] });
    const other = await connectShop(site.location);
    const product = async () => productIn(await cached(site, address));
    expect(await product()).toMatchObject({ inventory_each: 3, price_each: 10 });

    await other.order(1);
    expect((await product()).inventory_each).toBe(2);
    await other.save({ products: [aProduct({ price: 2000 })] });
    expect((await product()).price_each).toBe(20);
    await other.save({ specials: [aSpecial()] });
    expect((await product()).discounted_price_each).toBe(18);
  });

  test("follows a special's hours with no write in between", async () => {
    const schedule = [{ day: "friday", from: "16:20", to: "16:22" }];
    const site = await openSite({ specials: [aSpecial({ schedule })] });
    for (const [now, price] of [
      [at("2026-06-12 16:20") - 1, undefined],
      [at("2026-06-12 16:20"), 9],
      [at("2026-06-12 16:22") - 1, 9],
      [at("2026-06-12 16:22"), undefined],
    ]) {
      site.clock.now = now;
      expect(productIn(await cached(site, address)).discounted_price_each).toBe(price);
    }
  });

  test("answers 304 until its content changes", async () => {
    const site = await openSite({ products: [aProduct({ stock: 3 })] });
    const { etag, "cache-control": control } = (await cached(site, address)).headers;
    expect(control).toBe("no-cache");
    expect(await site.visit(address, { "If-None-Match": etag })).toMatchObject({ status: 304, text: "" });
    await site.order(1);
    expect((await site.visit(address, { "If-None-Match": etag })).status).toBe(200);
  });
});

test("a cached answer is not given to a caller who must get another", async () => {
  const site = await openSite();
  await cached(site, API);
  expect((await site.visit(API, { Origin: SHOP_SITE })).headers).toMatchObject({
    "access-control-allow-origin": SHOP_SITE,
    vary: "Origin, Accept-Encoding",
  });
  expect((await site.visit(API)).headers).not.toHaveProperty("access-control-allow-origin");
  expect(JSON.parse((await site.visit(API, { Accept: "*/*; contract=0" })).text).code).toBe("stale_client");
  const reading = vi.spyOn(site.services.catalogs, "menu");
  await site.visit(API, { Authorization: "Bearer token" });
  expect(reading).toHaveBeenCalled();
  expect((await site.visit("/embed/stores/1/cart")).headers).not.toHaveProperty("etag");
});

test("a cached address follows the partner config that serves it", async () => {
  const site = await openSite();
  await site.save({ store: aStore({ id: 2, name: "Blue Door" }) });
  const config = (id, path) => v.parse(PartnerConfig, { id, store_id: id, path });
  await savePartnerConfig(site.services.db, config(1, "/shop"));
  const nameAt = async (address) => (await cached(site, address)).boot.page.branding.name;
  expect(await nameAt("/shop/menu")).toBe("Green Door");

  await savePartnerConfig(site.services.db, { ...config(1, "/shop"), store_id: 2 });
  expect((await site.visit("/shop/menu")).boot.page.branding.name).toBe("Blue Door");
  expect(await nameAt("/shop/menu")).toBe("Blue Door");
  await deletePartner(site.services.db, "partner_configs", 1);
  expect((await site.visit("/shop/menu")).status).toBe(404);
});

async function counting(maxSize) {
  const { services } = await openShop();
  const server = { made: 0, fails: false, app: new Hono().use(menuCache(services, maxSize)) };
  server.app.onError((_, c) => c.text("", 500));
  server.app.get("*", (c) => {
    server.made++;
    shareAnswer(c.req.raw, { owner: 1 });
    if (server.fails) throw new Error("No menu");
    return c.text("menu ".repeat(2000));
  });
  return server;
}

test.each([
  ["gzip, deflate, br", "br", brotliDecompressSync],
  ["br;q=0, gzip", "gzip", gunzipSync],
  ["deflate", null, (bytes) => bytes],
])("a caller that accepts %s gets %s", async (accepted, encoding, decode) => {
  const { app } = await counting();
  for (const header of ["br", "br", accepted, accepted, accepted]) {
    const response = await app.request("/", { headers: { "Accept-Encoding": header } });
    if (header !== accepted) continue;
    expect(response.headers.get("Content-Encoding")).toBe(encoding);
    expect(`${decode(Buffer.from(await response.arrayBuffer()))}`).toBe("menu ".repeat(2000));
  }
});

test("a crowd shares one rendering, and a failure is not kept", async () => {
  const server = await counting();
  const crowd = () =>
    Promise.all(Array.from({ length: 5 }, async () => (await server.app.request("/")).status));
  await server.app.request("/");
  server.fails = true;
  expect(await crowd()).toEqual([500, 500, 500, 500, 500]);

  server.fails = false;
  await server.app.request("/");
  server.made = 0;
  expect(await crowd()).toEqual([200, 200, 200, 200, 200]);
  expect(server.made).toBe(1);
});

test("the cache drops the oldest answer at its size", async () => {
  const server = await counting(25_000);
  for (const path of ["/a", "/a", "/b", "/b", "/c", "/c"]) await server.app.request(path);
  server.made = 0;
  for (const path of ["/b", "/c"]) await server.app.request(path);
  expect(server.made).toBe(0);
  await server.app.request("/a");
  expect(server.made).toBe(1);
});

describe("amid orders", () => {
  const cardIn = ({ boot }) => boot.answers["/stores/1/menu_rows"].body.rows[0].products[0];
  async function isDrawnAgain(site, address) {
    const reading = vi.spyOn(site.services.catalogs, "menu");
    const answer = await site.visit(address);
    const wasRead = reading.mock.calls.length > 0;
    reading.mockRestore();
    return { ...answer, wasRead };
  }

  test("a page stays until stock caps a bag, runs low or is gone", async () => {
    const products = [aProduct({ stock: 7 }), aProduct({ id: 2 })];
    const site = await openSite({ products });
    const other = await connectShop(site.location);
    await cached(site, PAGE);
    const seen = [];
    for (let left = 6; left >= 0; left--) {
      await other.order(1);
      const page = await isDrawnAgain(site, PAGE);
      const { id, max_cart_quantity_each, inventory_each } = cardIn(page);
      seen.push([page.wasRead, id, max_cart_quantity_each, inventory_each]);
    }
    expect(seen).toEqual([
      [false, 1, 5, undefined],
      [false, 1, 5, undefined],
      [true, 1, 4, undefined],
      [true, 1, 3, 3],
      [true, 1, 2, 2],
      [true, 1, 1, 1],
      [true, 2, 5, undefined],
    ]);
  });

  test("the API's counts stay exact, and its answer outlasts an order of something else", async () => {
    const site = await openSite({ products: [aProduct({ stock: 50 }), aProduct({ id: 2, stock: 50 })] });
    const address = `${API}?per_page=1`;
    await cached(site, address);
    await site.order(2);
    expect((await isDrawnAgain(site, address)).wasRead).toBe(false);
    await site.order(1);
    expect(JSON.parse((await site.visit(address)).text).products[0].inventory_each).toBe(49);
  });

  test("the marketplace's home is kept, and loses a product as it sells out", async () => {
    const site = await openSite({
      products: [aProduct({ name: "Last Mint", stock: 1 }), aProduct({ id: 2 })],
    });
    for (const _ of [1, 2, 3]) expect((await site.visit("/")).markup).toContain("Last Mint");
    expect((await site.visit("/")).headers).toHaveProperty("etag");
    await (await connectShop(site.location)).order(1);
    expect((await site.visit("/")).markup).not.toContain("Last Mint");
  });
});

test("a product's page carries only the specials that it names", async () => {
  const specials = [1, 2, 3].map((id) => aSpecial({ id, on: { product_ids: [id] } }));
  const site = await openSite({ products: [1, 2, 3].map((id) => aProduct({ id })), specials });
  const { boot, markup } = await site.visit("/embed/stores/1/products/2");
  const carried = Object.values(boot.answers).flatMap(({ body }) => body.specials ?? []);
  expect(carried.map(({ id }) => id)).toEqual([2]);
  expect(markup).toContain("product-offers");
});
