import { productKey } from "../../server/features/menu/product-key.ts";
import { saveBrandPartner, saveOperator, savePartnerConfig } from "../../server/features/partners/queries.ts";
import { aBrand, aConfig, anOperator } from "../../tests/support/partners.ts";
import { button, fillDetails } from "../checkout/support.ts";
import { expect, landed, startButton, test } from "../kiosk/support.ts";
import { LOCAL, mountingPage } from "../modes/support.ts";
import { addFromCard, bagButton, cardOf } from "../support/shopper.ts";
import { AUTO, LONG_PRODUCT, LONG_STORE, SHOP, servePhotos } from "./shop.ts";
import { framed, load, pressing, titled, tour, unframed } from "./tour.ts";

test.use({ viewport: { width: 390, height: 844 } });
test.beforeEach(({ page }) => servePhotos(page));

test("an operator's, a brand's and a headless embed", async ({ page, menu, server, site, openShop }) => {
  const [long, short] = [await openShop(SHOP), await openShop({ store: { name: "West End" } })];
  const { id } = long;
  const partner = { id, store_ids: [id, short.id], allowed_origins: LOCAL };
  await saveOperator(server.db, anOperator(partner));
  await saveBrandPartner(server.db, aBrand({ ...partner, description: "Grown under glass since 2014." }));
  const mount = (options, more) => () =>
    page.goto(site.page(mountingPage(server, { ...options, theme: AUTO }, more)));
  const app = framed(page);
  const addElsewhere = async () => {
    await addFromCard(menu, "Plum Drops");
    await app.go(`/stores/${short.id}/menu`);
    await menu.locator(".chosen-store", { hasText: "West End" }).waitFor();
    await pressing(cardOf(menu, "Plum Drops"), "Add to bag", "Confirm")();
  };
  const products = [2, 99].map((productId) => ({ productId, priceId: "each", count: 1 }));
  const buildCart = `embed.ready.then(() => embed.buildCart(${JSON.stringify({ storeId: id, products })}).catch(() => {}))`;
  await tour(app, [
    ["operator stores", mount({ operatorId: id }), "Choose a store"],
    ["operator menu", () => menu.getByRole("link", { name: LONG_STORE }).click(), "Plum Drops"],
    ["new bag", addElsewhere, "Start new bag?"],
    ["brand products", mount({ brandId: id }), titled(menu, "All products")],
    ["brand stores", "/stores", "Where to buy Fern"],
    ["brand product", `/products/${productKey(SHOP.products[0])}`, titled(menu, "Harbor Fog")],
    ["headless", mount({ mode: "headless" }, buildCart), "Some items are not in your bag"],
  ]);
});

test("a white-label site and a frameless menu", async ({ page, server, site, openShop }) => {
  const { id, tag } = await openShop(SHOP);
  const links = ["Our story", "Work with us"].map((label) => ({ label, url: "https://shop.example/" }));
  await savePartnerConfig(
    server.db,
    aConfig({ id, store_id: id, path: `/order${id}`, links, home_url: "https://shop.example/" }),
  );
  const host = site.page(tag('data-mode="framelessEmbed" data-age-gate="false"'));
  await tour(unframed(page), [
    ["white label", () => load(page, `${server.origin}/order${id}/menu/edible?skipgate=1`), "Work with us"],
    ["frameless", () => page.goto(host), "Citrus Cart"],
  ]);
});

test("a kiosk", async ({ page, server, openShop, openConsole }) => {
  // Its countdowns stand still, however long a check takes.
  const now = Date.now();
  await page.clock.setFixedTime(now);
  const shop = await openShop(SHOP);
  const open = () => load(page, `${server.origin}/stores/${shop.id}/test-shop/landing`);
  const signIn = async () => {
    await openConsole(shop, "/kiosks", "staff");
    await page.getByText("No kiosk has been set up yet.").waitFor();
    await page.goto(`${server.origin}/stores/${shop.id}/test-shop/landing`);
  };
  const setUp = async () => {
    await fillDetails(page, { "Kiosk name": "Front door", "Idle time": "600" });
    await landed(page, pressing(page, "Start kiosk"));
  };
  const shopAround = () =>
    startButton(page)
      .click()
      .then(() => addFromCard(page, LONG_PRODUCT));
  const stayAnd = (next) => () => pressing(page.getByRole("dialog"), "Keep shopping")().then(next);
  const idle = async () => {
    await expect(button(page, "Start over").first()).toBeFocused();
    await page.clock.setFixedTime(now + 590_000);
  };
  const order = () => fillDetails(page).then(pressing(page, "Continue", "Place order"));
  await tour(unframed(page), [
    ["kiosk sign-in", open, page.getByLabel("Password")],
    ["kiosk set-up", signIn, page.getByLabel("Kiosk name")],
    ["kiosk landing", setUp, startButton(page)],
    ["kiosk menu", shopAround, button(page, "View bag")],
    ["kiosk start over", pressing(page, "Start over"), "This empties your bag."],
    ["kiosk idle", stayAnd(idle), "Are you still there?"],
    ["kiosk bag", stayAnd(() => bagButton(page).click()), "Estimated total"],
    ["kiosk checkout", () => page.getByRole("link", { name: "Proceed to Checkout" }).click(), "First name"],
    ["kiosk thanks", order, "Thank you, Sam"],
    [
      "kiosk offline",
      () => page.context().setOffline(true).then(pressing(page, "Done")),
      "is offline",
      { isWaiting: true },
    ],
  ]);
});
