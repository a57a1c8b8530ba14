import { aProduct } from "../../tests/support/builders.ts";
import { expect, PRODUCTS, test } from "../support/fixtures.ts";
import { fillCheckout, placeOrder } from "../support/shopper.ts";
import { heard, mountingPage, ordersOf } from "./support.ts";

const build = (page, request) =>
  page.evaluate(
    (request) => embed.buildCart(request).catch(({ code, message }) => ({ code, message })),
    request,
  );

test("the host's cart is checked out with its user's details, and what is missing is reported", async ({
  page,
  menu,
  server,
  site,
  openShop,
}) => {
  const shop = await openShop({
    products: [...PRODUCTS, aProduct({ id: 4, name: "Gone Gummies", stock: 0 })],
  });
  const request = {
    storeId: shop.id,
    products: [
      { productId: 1, priceId: "quarter_ounce", count: 3 },
      { productId: "2", priceId: "each", count: 2 },
      { productId: 3, priceId: "eighth", count: 1 },
      { productId: 4, priceId: "each", count: 1 },
      { productId: 99, priceId: "each", count: 1 },
    ],
    user: {
      firstName: "Sam",
      lastName: "Host",
      birthDate: "04/20/1990",
      phone: "+1 303-555-0142",
      email: "s@example.com",
    },
    options: { theme: { themeColor: "#7a1f5c" }, redirectUrl: `${site.origin}/own-menu` },
  };
  const onLoad = `window.built = new Promise((resolve) => embed.on("loadingEvent", ({ name }) =>
    name === "headlessAppLoaded" && resolve(embed.buildCart(${JSON.stringify(request)}))));`;
  await page.goto(site.page(mountingPage(server, { mode: "headless" }, onLoad)));

  const { rejected } = await page.evaluate(() => built);
  expect(rejected.map(({ productId, addedCount }) => [productId, addedCount])).toEqual([
    [1, 2],
    [3, 0],
    [4, 0],
    [99, 0],
  ]);
  expect(await heard(page, "error")).toMatchObject([{ code: "items_rejected" }]);
  await expect(menu.locator(".build-problems li")).toHaveText([
    /Harbor Fog/,
    /Citrus Cart/,
    /Gone Gummies/,
    "1 item is not on this store’s menu.",
  ]);
  await expect(menu.getByRole("link", { name: "Plum Drops" })).toHaveCount(0);
  await expect(menu.getByRole("link", { name: "Continue shopping" })).toHaveAttribute(
    "href",
    `${site.origin}/own-menu`,
  );

  const proceed = menu.getByRole("link", { name: "Proceed to Checkout" });
  await expect(proceed).toHaveCSS("background-color", "rgb(122, 31, 92)");
  await proceed.click();
  await fillCheckout(menu, {});
  await placeOrder(menu);
  expect(await ordersOf(server, shop)).toEqual(["headless: 2 of 1", "headless: 2 of 2"]);
  expect(await shop.orders()).toMatchObject([
    { last_name: "Host", phone: "3035550142", birth_date: "1990-04-20" },
  ]);
});

test("a second cart replaces the first, and a refused one leaves it", async ({
  page,
  menu,
  server,
  site,
  openShop,
  problems,
}) => {
  const [first, second] = [await openShop(), await openShop({ store: { name: "Second Store" } })];
  const closed = await openShop({ store: { allowed_origins: ["https://elsewhere.example"] } });
  await page.goto(site.page(mountingPage(server, { mode: "headless", storeId: first.id })));
  await build(page, { storeId: first.id, products: [{ productId: 2 }] });
  expect(await build(page, { storeId: second.id, products: [{ productId: 3 }] })).toEqual({ rejected: [] });
  await expect(menu.locator("main")).toContainText("Second Store");
  await expect(menu.locator(".bag-lines .line")).toHaveText([/Citrus Cart/]);

  const products = [{ productId: 2 }];
  for (const [request, code, message] of [
    [{ storeId: closed.id, products }, "invalid_command", `Add ${site.origin} to the allowed_origins`],
    [{ storeId: 999_999, products }, "store_not_found", "Store not found"],
    [{ products }, "invalid_command", "storeId: Is required"],
    [
      { storeId: first.id, products, options: { redirectUrl: "javascript:alert(1)" } },
      "invalid_command",
      "redirectUrl",
    ],
  ]) {
    expect(await build(page, request)).toEqual({ code, message: expect.stringContaining(message) });
  }
  expect(problems.splice(0)).toHaveLength(3);
  await expect(menu.locator(".build-problems")).toContainText("We could not load your items");
  await expect(menu.locator(".bag-lines .line")).toHaveText([/Citrus Cart/]);
});

test("a menu of ours takes a cart too, from its own store alone", async ({
  page,
  menu,
  server,
  site,
  openShop,
  problems,
}) => {
  const [shop, other] = [await openShop(), await openShop()];
  await page.goto(site.page(mountingPage(server, { storeId: shop.id })));
  const products = [{ productId: 2 }, { productId: 99 }];
  expect((await build(page, { storeId: shop.id, products })).rejected).toMatchObject([{ productId: 99 }]);
  await expect(menu.getByRole("dialog").locator(".bag-lines .line")).toHaveText([/Plum Drops/]);
  await expect(menu.locator(".toast")).toHaveText("1 item is not on this store’s menu.");
  expect(await build(page, { storeId: other.id, products })).toMatchObject({ code: "invalid_command" });
  expect(problems.splice(0)).toEqual([expect.stringContaining(`does not sell from store ${other.id}`)]);
});

test("the user and options outlast a reload of the frame, and listeners never hear the user", async ({
  page,
  menu,
  server,
  site,
  openShop,
}) => {
  const shop = await openShop();
  const listen = 'window.all = []; embed.on("message", (message) => all.push(message));';
  await page.goto(site.page(mountingPage(server, { mode: "headless" }, listen)));
  await build(page, {
    storeId: shop.id,
    products: [{ productId: 2 }],
    user: {
      firstName: "Sam",
      lastName: "Host",
      birthDate: "04/20/1990",
      phone: "3035550142",
      email: "s@example.com",
    },
    options: { redirectUrl: `${site.origin}/own-menu` },
  });
  await page.evaluate(() => document.body.append(document.querySelector("#menu")));
  await expect.poll(() => heard(page, "loadingEvent")).toHaveLength(2);

  await expect(menu.getByRole("link", { name: "Continue shopping" })).toHaveAttribute(
    "href",
    `${site.origin}/own-menu`,
  );
  await menu.getByRole("link", { name: "Proceed to Checkout" }).click();
  await fillCheckout(menu, {});
  await placeOrder(menu);
  expect(await shop.orders()).toMatchObject([{ last_name: "Host" }]);
  expect(await page.evaluate(() => JSON.stringify(all))).not.toMatch(/s@example|3035550142/);
});
