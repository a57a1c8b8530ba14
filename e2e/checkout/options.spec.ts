import { mountingPage } from "../modes/support.ts";
import { fillCheckout, placeOrder, startCheckout } from "../support/shopper.ts";
import { expect, test } from "./support.ts";

const quarter = { productId: 1, priceId: "quarter_ounce", count: 1 };
const build = (page, request) => page.evaluate((request) => embed.buildCart(request), request);

test("a headless bag at its limit can change a weight", async ({ page, menu, server, site, openShop }) => {
  const rule = {
    limit_value: 7,
    limit_unit: "g",
    product_group_name: "Flower",
    product_types: [{ product_type: "flower" }],
  };
  const shop = await openShop({ store: { cart_limit_policy: { cart_limit_rules: [rule] } } });
  await page.goto(site.page(mountingPage(server, { mode: "headless" })));
  await build(page, { storeId: shop.id, products: [quarter] });
  await menu.getByLabel("Weight of Harbor Fog").selectOption("eighth_ounce");
  await expect(menu.locator(".bag-lines .line-price")).toHaveText(["$35.00"]);

  await build(page, { storeId: shop.id, products: [quarter], options: { disableWeightSelection: true } });
  await expect(menu.locator(".bag-lines .line-price")).toHaveText(["$60.00"]);
  await expect(menu.getByLabel("Weight of Harbor Fog")).toHaveCount(0);
});

test("a host can hide marketing agreements, but no required one", async ({
  page,
  menu,
  server,
  site,
  openShop,
}) => {
  const checkout_agreement_versions = [
    { id: 1, label: "Join the club", marketing: true },
    { id: 2, label: "Send me offers", consent_requirement: "optional", marketing: true },
  ];
  const shop = await openShop({ store: { checkout_agreement_versions } });
  await page.goto(site.page(mountingPage(server, { mode: "headless" })));
  await build(page, {
    storeId: shop.id,
    products: [quarter],
    options: { disableMarketingCheckoutAgreements: true },
  });
  await menu.getByRole("link", { name: "Proceed to Checkout" }).click();
  await fillCheckout(menu);
  await expect(menu.getByLabel("Join the club")).toBeVisible();
  await expect(menu.getByLabel("Send me offers")).toHaveCount(0);
});

test("a store with whole-day slots asks for a day and no time", async ({ visit, menu }) => {
  const shop = await visit({ store: { display_pickup_windows_by_day: true } });
  await startCheckout(menu);
  await menu.getByRole("group", { name: "Day" }).getByRole("radio").last().check();
  await expect(menu.getByLabel("Time")).toHaveCount(0);
  await fillCheckout(menu);
  await placeOrder(menu);
  const [order] = await shop.orders();
  expect(order.slot_all_day).toBe(1);
  expect(order.slot_from).toBeGreaterThan(Date.now());
});
