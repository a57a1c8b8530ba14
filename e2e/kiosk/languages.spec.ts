import { AUTO } from "../screens/shop.ts";
import { expectAccessible } from "../support/accessibility.ts";
import { becomeKiosk, expect, startButton, test } from "./support.ts";

test("a kiosk's language is one shopper's choice", async ({ page, server, openShop }) => {
  const shop = await openShop({ store: { languages: ["en", "fr"], theme: AUTO } });
  await becomeKiosk(page, server, shop.id);
  await Promise.all([
    page.waitForResponse("**/bootstrap?*"),
    page.goto(`${server.origin}/stores/${shop.id}/test-shop/landing`),
  ]);
  await page.getByRole("button", { name: "Français" }).click();
  await expect(page.getByRole("heading", { name: "Bienvenue chez Test Shop" })).toBeVisible();
  await expectAccessible(page, { name: "fr kiosk" });

  await page.locator("main a.primary").click();
  await page.getByRole("button", { name: "Recommencer" }).click();
  await expect(startButton(page)).toBeVisible();
});
