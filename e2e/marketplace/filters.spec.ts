import { expect, test } from "./support.ts";

const names = (page) => page.locator(".card h3");

test("on a phone, filters are counted in their sheet, and outlast a reload and a change of category", async ({
  page,
  browse,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await browse("/products");
  await page.waitForLoadState("networkidle");
  await page.getByRole("button", { name: "Filters" }).click();
  const sheet = page.getByRole("dialog", { name: "Filters" });
  await sheet.getByText("Brand").click();
  await sheet.getByRole("checkbox", { name: /^Fern 2$/i }).check();
  await sheet.getByRole("button", { name: "Show 2 products" }).click();
  await expect(names(page)).toHaveText(["Harbor Fog", "Citrus Cart"]);

  await page.reload();
  await page.waitForLoadState("networkidle");
  await page.getByRole("navigation", { name: "Categories" }).getByRole("link", { name: "Flower" }).click();
  await expect(page.locator(".card")).toHaveText([/Harbor Fog.*At 3 stores/]);
  await page.getByRole("button", { name: /^Remove Fern$/i }).click();
  await expect(names(page)).toHaveText(["Harbor Fog", "Harbor Fog"]);
});

test("on a narrow phone, the current category is in view on arrival", async ({ page, browse }) => {
  await page.setViewportSize({ width: 240, height: 700 });
  await browse("/categories/edible");
  const links = page.getByRole("navigation", { name: "Categories" }).getByRole("link");
  await expect(links.last()).toHaveAttribute("aria-current", "page");
  await expect(links.last()).toBeInViewport({ ratio: 1 });
  await expect(links.first()).not.toBeInViewport({ ratio: 1 });
});

test("on a desktop, filters that match nothing offer a way out, and Back undoes it", async ({
  page,
  browse,
}) => {
  await page.setViewportSize({ width: 1280, height: 900 });
  await browse("/categories/flower");
  await page.waitForLoadState("networkidle");
  const sidebar = page.getByRole("region", { name: "Filters" });
  await sidebar.getByRole("checkbox", { name: "Indica 1" }).check();
  await sidebar.getByRole("button", { name: "$60+" }).click();
  await page.getByRole("link", { name: "Without $60+ (1)" }).click();
  await expect(names(page)).toHaveText(["Harbor Fog"]);
  await page.goBack();
  await expect(page.getByText("No products match your filters.")).toBeVisible();
});

test("a search among specials and a page past the end both lead back to products", async ({
  page,
  server,
  browse,
}) => {
  await browse("/");
  await page.goto(`${server.origin}/menu/specials?q=plum&skipgate=1`);
  await page.getByRole("link", { name: "Look in all products (1)" }).click();
  await expect(names(page)).toHaveText(["Plum Drops"]);

  await page.goto(`${server.origin}/products?category=indica&page=9&skipgate=1`);
  await page.getByRole("link", { name: "Back to the first page" }).click();
  await expect(names(page)).toHaveText(["Harbor Fog"]);
});
