import { addFromCard, cardOf } from "../support/shopper.ts";
import { button, expect, expectNames, heading, link, test } from "./support.ts";

test.use({ reducedMotion: "reduce" });

const ROUTES = [
  ["/menu", "Closed on the first of May."],
  ["/menu/flower?category=indica", "Harbor Fog"],
  ["/categories/indica?view=list", "Evening"],
  ["/menu?q=zzzz", "No products match"],
  ["/collections", "2 products · What we take home."],
  ["/menu/featured/staff-picks", "Sour Gummies"],
  ["/specials", "Stock up"],
  ["/menu/specials/3/stock-up", "Buy 3 or more: 15% off"],
  ["/specials/2/free-battery", "Get 1 free"],
  ["/about", "A small shop by the harbor."],
  ["/reviews", "No reviews yet."],
  ["/menu/products/1/harbor-fog", "$10.00 per gram"],
  ["/products/1/harbor-fog/reviews/new/?rating=4", "Review Harbor Fog"],
];

test("every store route arrives rendered, and one that names nothing is a 404", async ({
  browse,
  request,
}) => {
  const shop = await browse("/menu");
  for (const [path, text] of ROUTES) {
    const [markup] = (await (await request.get(shop.url + path)).text()).split('type="application/json"');
    expect.soft(markup, path).toContain(text);
  }
  for (const path of ["/menu/featured/nothing", "/menu/specials/99/gone", "/menu/nothing"]) {
    expect.soft((await request.get(shop.url + path)).status(), path).toBe(404);
  }
});

test("a product's figures follow the chosen weight, and its photos zoom", async ({ browse, page }) => {
  await browse("/products/1/harbor-fog");
  await expect(page.locator(".product-heading")).toContainText("THC 24.1%");
  await expect(page.locator(".chart li")).toHaveText(["Myrcene earth 0.8%", "Limonene citrus 0.4%"]);
  await page.getByRole("radio", { name: "1/4 OZ" }).check();
  await expect(page.locator(".product-heading")).toContainText("THC 27.5%");
  await expect(page.locator(".product-price")).toHaveText("$60.00 $8.57 per gram");
  await expect(heading(page, "Lab results (1/8 OZ)")).toBeVisible();

  await button(page, "Photo 2 of 2").click();
  await button(page, "Enlarge the photo").click();
  const frame = page.locator(".zoom-frame");
  await expect(frame.locator("img")).toHaveAttribute("src", /1\.png$/);
  await button(frame, "Zoom").click();
  await expect.poll(() => frame.evaluate((it) => it.scrollLeft)).toBeGreaterThan(100);
  await page.keyboard.press("Escape");
  await expect(button(page, "Enlarge the photo")).toBeFocused();
});

test("the builder walks a shopper through a bundle", async ({ browse, page }) => {
  await browse("/menu");
  await link(page, "Free battery").click();
  const builder = page.getByRole("region", { name: "Build your bundle" });
  await expectNames(page, "Citrus Cart");
  await addFromCard(page, "Citrus Cart");
  await expect(builder).toContainText("1 of 2 in your bag");

  await link(cardOf(page, "Citrus Cart"), "Citrus Cart").click();
  await button(page.locator(".product"), "Increase").click();
  await button(page, "Update").click();
  await button(builder, "Next step").click();
  await expectNames(page, "Pocket Battery");
  await addFromCard(page, "Pocket Battery");
  await expect(builder).toContainText("Bundle complete. You save $20.00.");
  await button(builder, "View bag").click();
  await expect(page.getByRole("dialog")).toContainText("$80.00");
});
