import { expect, test } from "../support/fixtures.ts";
import { addFromCard, checkOut, passAgeGate } from "../support/shopper.ts";

test("one script tag takes an order", async ({ page, site, openShop, menu }) => {
  const shop = await openShop();
  await page.goto(site.page(shop.tag()));
  await passAgeGate(menu);
  await addFromCard(menu, "Plum Drops");
  await checkOut(menu);
  expect(await shop.orders()).toHaveLength(1);
});
