import { expect, test } from "../support/fixtures.ts";
import { bagButton, fillCheckout, placeOrder } from "../support/shopper.ts";
import { mountingPage, ordersOf } from "./support.ts";

test("bloom keeps the bag shut, has its own words and asks for details first", async ({
  page,
  menu,
  server,
  site,
  openShop,
}) => {
  const shop = await openShop();
  await page.goto(site.page(mountingPage(server, { mode: "bloom", storeId: shop.id })));
  await page.evaluate(() => embed.addToBag({ productId: 2 }));
  await expect(bagButton(menu)).toHaveAccessibleName("Bag, 1 item");
  await expect(menu.getByRole("dialog")).toHaveCount(0);

  await bagButton(menu).click();
  await expect(menu.getByRole("button", { name: "Keep shopping this store" })).toBeVisible();
  await menu.getByRole("link", { name: "Proceed to Checkout" }).click();
  await expect(menu.locator(".step").first().getByLabel("First name")).toBeVisible();
  await fillCheckout(menu);
  await placeOrder(menu);
  expect(await ordersOf(server, shop)).toEqual(["bloom: 1 of 2"]);
});
