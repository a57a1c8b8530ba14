import { LEGAL_PAGES } from "../../core/model/legal.ts";
import { productKey } from "../../server/features/menu/product-key.ts";
import { saveOperatorSettings } from "../../server/features/operator-settings/queries.ts";
import { saveBrandPartner, saveOperator, savePartnerConfig } from "../../server/features/partners/queries.ts";
import { aSpecial, aStore } from "../../tests/support/builders.ts";
import { aBrand, aConfig, anOperator } from "../../tests/support/partners.ts";
import { saveShop } from "../../tests/support/save-shop.ts";
import { becomeKiosk } from "../kiosk/support.ts";
import { LOCAL, mountingPage } from "../modes/support.ts";
import { test as base, expect, OPEN_STORE, PRODUCTS } from "../support/fixtures.ts";
import { startServer } from "../support/server.ts";
import * as table from "./route-table.ts";
import { newShopper, orderPlums } from "./shoppers.ts";

const KEY = productKey(PRODUCTS[0]);
const STORE_PREFIX = "/stores/1/green-door";
const ONE_STORE = table.storeRoutes("");

/** `mount` holds the SDK's options, for a mode that a host embeds. `product` is where Harbor Fog is bought. */
const MODES = {
  default: {
    prefix: "",
    routes: [...table.marketRoutes(`1-${KEY}`), ...table.reviewByQuery, ...table.storeRoutes(STORE_PREFIX)],
    product: `${STORE_PREFIX}/products/1`,
    isWide: true,
  },
  embedded: { prefix: "/embed/stores/1", mount: { storeId: 1 }, routes: ONE_STORE },
  bloom: { prefix: "/bloom/stores/1", mount: { storeId: 1, mode: "bloom" }, routes: ONE_STORE, isWide: true },
  framelessEmbed: { prefix: null, mount: { storeId: 1, mode: "framelessEmbed" }, routes: ONE_STORE },
  whiteLabel: { prefix: "/order", routes: ONE_STORE },
  operatorEmbed: {
    prefix: "/operator_embed/operators/1",
    mount: { operatorId: 1 },
    routes: [...table.operatorRoutes, ...table.reviewByQuery, ...table.storeRoutes("/stores/1")],
  },
  brandEmbed: {
    prefix: "/brand_embed/brand_partners/1",
    mount: { brandId: 1 },
    routes: [...table.brandRoutes(KEY), ...table.reviewByQuery],
  },
  headless: { prefix: "/headless", mount: { storeId: 1, mode: "headless" }, routes: [] },
  kiosk: { prefix: STORE_PREFIX, routes: [...table.kioskRoutes, ...ONE_STORE.slice(0, -1)], isWide: true },
};

const test = base.extend({
  /** One of its own, since the marketplace shows every store that a server has. */
  routesServer: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await startServer();
      const { db } = server;
      const collections = [{ title: "Staff picks", product_ids: [1] }];
      const place = { state: "CO", lat: 39.74, long: -104.99 };
      await saveShop(db, {
        store: aStore({ ...OPEN_STORE, ...place, name: "Green Door", slug: "green-door", collections }),
        // Uncounted, since every mode orders some.
        products: PRODUCTS.map((it) => ({
          ...it,
          offers: it.offers.map((offer) => ({ ...offer, stock: null })),
        })),
        specials: [aSpecial({ title: "Vape Day", on: { kinds: ["vape"] } })],
      });
      await saveOperator(db, anOperator({ allowed_origins: LOCAL }));
      await saveBrandPartner(db, aBrand({ allowed_origins: LOCAL }));
      await savePartnerConfig(db, aConfig({ path: "/order" }));
      await saveOperatorSettings(db, {
        legal: Object.fromEntries(LEGAL_PAGES.map((name) => [name, `The text of ${name}.`])),
      });
      await use(server);
      await server.dispose();
    },
    { scope: "worker" },
  ],
});

/** Opens the mode's one page. `go` moves it to a route in place. */
async function enter({ page, site, server }, name) {
  const { prefix, mount } = MODES[name];
  if (mount) {
    await page.goto(site.page(mountingPage(server, mount)));
    await page.evaluate(() => embed.ready);
    const view = prefix === null ? page : page.frameLocator("iframe");
    return { view, go: (route) => page.evaluate((route) => embed.navigate(route), route) };
  }
  if (name === "kiosk") await becomeKiosk(page, server, 1);
  await page.addInitScript(() => localStorage.setItem("location-dismissed", "true"));
  await Promise.all([
    page.waitForResponse("**/bootstrap"),
    page.goto(`${server.origin}${prefix}/cart?skipgate=1`),
  ]);
  const go = (route) =>
    page.evaluate((address) => {
      history.replaceState(null, "", address);
      dispatchEvent(new PopStateEvent("popstate"));
    }, prefix + route);
  return { view: page, go };
}

async function walk({ view, go }, rows) {
  const heading = view.locator("main h1");
  for (const [index, [route, title, content]] of rows.entries()) {
    // Or the last screen would pass for this one.
    if (title === rows[index - 1]?.[1]) {
      await go("/no/such/page");
      await expect(heading).toContainText("We can’t find");
    }
    await go(route);
    await expect(heading, route).toContainText(title);
    await expect(view.locator("main:has(h1)"), route).toContainText(content);
  }
}

async function fillBag(page, { view, go }, { mount, product = "/products/1" }) {
  if (mount) {
    const cart = { storeId: 1, products: [{ productId: 1, priceId: "gram", count: 1 }] };
    await page.evaluate((cart) => embed.buildCart(cart), cart);
    return;
  }
  await go(product);
  await Promise.all([
    page.waitForResponse("**/cart_products"),
    view.getByRole("button", { name: "Confirm" }).click(),
  ]);
}

for (const [name, mode] of Object.entries(MODES)) {
  const publicRoutes = [...mode.routes, ...table.operatorPages];

  test(`${name}: every route shows its content`, async ({ page, site, routesServer: server }) => {
    // It opens about fifty screens.
    test.slow();
    const failed = [];
    page.on(
      "response",
      (answer) => answer.status() >= 400 && failed.push(`${answer.status()} ${answer.url()}`),
    );
    if (mode.isWide) await page.setViewportSize({ width: 1280, height: 844 });
    await page.emulateMedia({ reducedMotion: "reduce" });
    const app = await enter({ page, site, server }, name);
    await walk(app, publicRoutes);
    await fillBag(page, app, mode);
    await walk(app, table.bagRoutes);

    if (name !== "kiosk") {
      const shopper = await newShopper(server);
      await walk(app, table.guestRoutes(await orderPlums(server)));
      const order = await orderPlums(server, shopper.token);
      await app.view.getByLabel("Email").fill(shopper.email);
      await app.view.getByLabel("Password").fill(shopper.password);
      await app.view.getByLabel("Password").press("Enter");
      await expect(app.view.getByLabel("Password")).toHaveCount(0);
      await walk(app, table.accountRoutes(order));
    }
    expect(failed.filter((line) => !line.endsWith("favicon.ico"))).toEqual([]);
  });

  if (mode.prefix === null) continue;
  test(`${name}: public routes arrive drawn`, async ({ page, routesServer: server }) => {
    if (name === "kiosk") await becomeKiosk(page, server, 1);
    const setup = name === "kiosk" ? [["/setup", "Set up this kiosk", "Green Door"]] : [];
    for (const [route, title, content] of [...publicRoutes, ...setup]) {
      const answer = await page.request.get(server.origin + mode.prefix + route);
      const main = /<main.*<\/main>/s.exec(await answer.text())?.[0] ?? "";
      const words = (html) => html.replace(/<[^>]*>/g, "");
      expect(answer.status(), route).toBe(200);
      expect(words(/<h1.*?<\/h1>/s.exec(main)?.[0] ?? ""), route).toContain(title);
      expect(words(main), route).toContain(content);
    }
  });
}
