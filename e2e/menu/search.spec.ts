import { addFromCard } from "../support/shopper.ts";
import { button, DESKTOP, expect, expectNames, heading, link, MENU, PHONE, test } from "./support.ts";

test("a misspelled search finds the product, and an empty one leads somewhere", async ({ browse, page }) => {
  const shop = await browse("/menu");
  await page.getByRole("searchbox").fill("gumies");
  await expectNames(page, "Sour Gummies");
  await expect(page.getByText("Showing matches for “gummies”")).toBeVisible();
  await expect(page.getByRole("searchbox")).toBeFocused();

  await shop.open("/menu?q=gummies&category=indica");
  await link(page, "Without Evening (1)").click();
  await expectNames(page, "Sour Gummies");
  await shop.open("/menu/vape?q=gummies");
  await link(page, "Look in the whole menu (1)").click();
  await expectNames(page, "Sour Gummies");
});

test("a card shows the price of a weight that the filters ask for", async ({ browse, page }) => {
  const price = page.locator(".card", { hasText: "Harbor Fog" }).locator(".card-price");
  const shop = await browse("/products");
  await expect(price).toHaveText("$35.00 1/8 OZ");
  await shop.open("/products?max_price=20");
  await expect(price).toHaveText("$12.00 1 G");
  await shop.open("/products?weight=quarter_ounce");
  await expect(price).toHaveText("$60.00 1/4 OZ");
  await shop.open("/products?min_price=12&max_price=35");
  await expect(price).toHaveText("$35.00 1/8 OZ");
  await shop.open("/products?sort=price_desc");
  await expect(price).toHaveText("$12.00 1 G");

  await shop.open("/products?q=quarter");
  await expect(price).toHaveText("$60.00 1/4 OZ");
  await button(page, "Select weight").click();
  await expect(page.locator(".card").getByRole("radio", { name: "1/4 OZ" })).toBeChecked();
});

test("a page past the end leads back to the first", async ({ browse, page }) => {
  await browse("/menu/vape?page=99");
  await expect(page.getByText("There is no page 99.")).toBeVisible();
  await link(page, "Back to the first page").click();
  await expectNames(page, "Citrus Cart");
});

test("the sidebar's filters and the sort live in the address", async ({ browse, page }) => {
  await page.setViewportSize(DESKTOP);
  await browse("/products");
  await page.getByRole("checkbox", { name: "Edibles 2" }).check();
  await page.getByRole("checkbox", { name: "Vapes 1" }).check();
  await expect(page.getByRole("checkbox", { name: "Vapes 1" })).toBeFocused();
  await page.getByLabel("Min Price").fill("$19");
  await expect(page).toHaveURL(/kind=edible&kind=vape&min_price=19/);
  await page.getByLabel("Sort by").selectOption("Price high to low");
  await expectNames(page, "Citrus Cart", "Sour Gummies");

  await page.reload();
  await expectNames(page, "Citrus Cart", "Sour Gummies");
  await expect(page.getByLabel("Min Price")).toHaveValue("19");
  await page.goBack();
  await expectNames(page, "Citrus Cart", "Sour Gummies");
  await button(page, "Clear all").click();
  await expect(page.getByText("5 products")).toBeVisible();
  await expect(page.getByLabel("Min Price")).toHaveValue("");
});

test("in a phone's frame the sheet counts as it goes, and applies in one step", async ({
  visit,
  page,
  menu,
}) => {
  await page.setViewportSize(PHONE);
  await visit({ ...MENU, products: MENU.products.slice(1), add: [] });
  await link(menu.getByRole("navigation"), "Edibles").click();
  await button(menu, "Filters").click();
  const sheet = menu.getByRole("dialog", { name: "Filters" });
  await sheet.getByRole("checkbox", { name: "Hybrid" }).check();
  await page.keyboard.press("Escape");
  await expectNames(menu, "Plum Drops", "Sour Gummies");
  await expect(button(menu, "Filters")).toBeFocused();

  await button(menu, "Filters").click();
  await sheet.getByRole("checkbox", { name: "Sativa" }).check();
  await button(sheet, "Up to $20").click();
  await expect(button(sheet, "Show 1 product")).toBeInViewport();
  await button(sheet, "Show 1 product").click();
  await expectNames(menu, "Sour Gummies");
  await page.goBack();
  await expectNames(menu, "Plum Drops", "Sour Gummies");
});

test("the list view opens on what is in the bag, and edits it", async ({ browse, page }) => {
  await browse("/menu/edible");
  await addFromCard(page, "Plum Drops");
  await button(page, "List").click();
  const row = page.locator(".list-row", { hasText: "Plum Drops" });
  await expect(row).toContainText("In your bag: 1 item");
  await button(row, "Edit").click();
  await button(row, "Increase").click();
  await button(row, "Update").click();
  await expect(row).toContainText("In your bag: 2 items");
  await button(row, "Remove").click();
  await expect(button(row, "Add to bag")).toBeFocused();

  await link(page.getByRole("navigation"), "Flower").click();
  await expect(page.locator(".list-prices li")).toHaveText(["$12.00 1 G", "$35.00 1/8 OZ", "$60.00 1/4 OZ"]);
});

test("hidden prices show nowhere, and disableShopping keeps them but sells nothing", async ({
  browse,
  page,
}) => {
  await page.setViewportSize(DESKTOP);
  const shop = await browse("/products?disableShopping=1&view=list");
  await expect(button(page, "Shopping disabled")).toHaveCount(5);
  await link(page, "Harbor Fog").click();
  await expect(heading(page, "By weight")).toBeVisible();
  await expect(button(page.locator(".product"), "Shopping disabled")).toBeDisabled();

  await shop.save({ store: { hide_prices: true } });
  for (const path of ["/menu", "/products", "/products?view=list", "/products/1/harbor-fog"]) {
    await shop.open(path);
    await expect(page.locator("main")).toContainText("Harbor Fog");
    await expect(page.locator("main")).not.toContainText(/\$|Price|OFF/);
  }
});
