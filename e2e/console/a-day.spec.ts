import { illustrate } from "../support/manual.ts";
import { press } from "./editing.ts";
import { shoppersOf } from "./shoppers.ts";
import { expect, goTo, test } from "./support.ts";

test("a day at the counter goes as the manual says", async ({ page, server, openShop, openConsole }) => {
  test.slow();
  const shop = await openShop({ store: { name: "Fern Street" } });
  const order = async (firstName, product) => {
    const customer = { firstName, email: `${firstName}@example.com`.toLowerCase() };
    const { id } = await shoppersOf(server, shop).order({ product, customer });
    return page.getByRole("article", { name: `Order ${id}`, exact: true });
  };
  const early = await order("Ada", { product_id: 1, price_id: "eighth_ounce" });
  const packed = await order("Kit", { product_id: 3, price_id: "gram" });
  const short = await order("Sam", { count: 2 });
  await openConsole(shop, "/orders");
  await press(early, "Start preparing");
  await press(early, "Mark ready");
  await press(packed, "Start preparing");
  await illustrate(page, "queue", { width: 1280, height: 620 });

  await short.getByRole("link").click();
  await expect(page.getByRole("button", { name: "Edit order" })).toBeVisible();
  await illustrate(page, "order");
  await press(page, "Edit order");
  await page.getByRole("button", { name: /^Substitute/ }).click();
  await expect(page.getByRole("list", { name: "Most alike" })).toBeVisible();
  await illustrate(page, "substitute");
  await page
    .getByRole("button", { name: /^Choose Harbor Fog/ })
    .first()
    .click();
  await press(page, "Review changes");
  await expect(page.getByRole("dialog")).toContainText("Harbor Fog");
  await illustrate(page, "review");
  await press(page, "Save changes");

  await goTo(page, "Orders");
  await early.getByRole("button").click();
  await expect(early).toHaveCount(0);
  await goTo(page, "Sales");
  await expect(page.getByText("Still open:")).toContainText("from 2 orders");
  await illustrate(page, "sales", { width: 1100, height: 900 });
});
