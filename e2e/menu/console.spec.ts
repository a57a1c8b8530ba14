import { button, press, save } from "../console/editing.ts";
import { expect, test } from "../console/support.ts";

test("an owner makes a collection and moves its row", async ({ openShop, openConsole, page }) => {
  const shop = await openShop();
  await openConsole(shop, "/rows");
  await press(page, "Add collection");
  await page.getByLabel("Title", { exact: true }).fill("Cheap");
  // Past Recommended, which so small a menu does not show, and then past Flower.
  await press(page, "Move Cheap down");
  await press(page, "Move Cheap down");
  await page.getByLabel("Title", { exact: true }).fill("Under $20");
  await page.getByLabel("Price up to").fill("20");
  await page.getByLabel("Particular products").fill("citrus");
  await press(page, /^Citrus Cart/);
  await save(page);

  await page.goto(`${shop.url}/menu?skipgate=1`);
  await expect(page.locator(".row h2")).toHaveText(["Flower", "Under $20", "Vapes", "Edibles"]);
  await expect(page.locator(".row").nth(1).locator("h3")).toHaveText([
    "Citrus Cart",
    "Harbor Fog",
    "Plum Drops",
  ]);
});

test("an owner hides a review", async ({ openShop, openConsole, page, server }) => {
  const shop = await openShop();
  const words = {
    rating: 1,
    comment: "Call me on 555-0100",
    nickname: "Kit",
    tags: '{"feelings":[],"activities":[]}',
  };
  await server.db
    .insertInto("reviews")
    .values({ store_id: shop.id, product_id: 1, subject: "sample", created_at: Date.now(), ...words })
    .execute();
  await openConsole(shop, "/reviews");
  await press(page, "Hide the review by Kit");
  await expect(button(page, "Show the review by Kit")).toBeVisible();
  await page.goto(`${shop.url}/products/1/harbor-fog?skipgate=1`);
  await expect(page.getByText("No reviews yet.")).toBeVisible();
});
