import { cardOf, passAgeGate } from "../support/shopper.ts";
import { field, press, save } from "./editing.ts";
import { expect, test } from "./support.ts";

test("a brand's snippet shows its products on the site that was allowed", async ({
  page,
  menu,
  site,
  openShop,
  openConsole,
}) => {
  await openConsole(await openShop(), "/partners/brand_partners", "server_owner");
  await page.getByRole("link", { name: "Add brand" }).click();
  await field(page, "Name").fill("Quince Kitchen");
  await field(page, "Other names that menus give the brand").fill("Quince");
  await field(page, "Websites that may show the menu").fill(site.origin);
  await save(page);

  await page.goto(site.page(await page.locator(".copyable code").innerText()));
  await passAgeGate(menu);
  await expect(menu.getByText("Plum Drops").first()).toBeVisible();
  await expect(menu.getByText("Harbor Fog")).toHaveCount(0);
});

test("an operator is added, changed and deleted", async ({ page, server, openShop, openConsole }) => {
  const [shop, second] = [await openShop(), await openShop({ store: { name: "Second Branch" } })];
  await openConsole(shop, "/partners/operators/new", "server_owner");
  await field(page, "Name").fill("Fernhollow");
  await save(page);
  await expect(page.getByRole("heading", { name: "Fernhollow" })).toBeVisible();
  await field(page, "Second Branch").check();
  await save(page);
  const operator = () => page.request.get(`${server.origin}/api/v1/operators/${id}`);
  const id = page.url().split("/").at(-1);
  expect((await (await operator()).json()).stores).toMatchObject([{ id: shop.id }, { id: second.id }]);

  await press(page, "Delete this operator");
  await press(page.getByRole("dialog"), "Delete");
  await expect(page.getByRole("link", { name: "Add operator" })).toBeVisible();
  expect((await operator()).status()).toBe(404);
});

test("a hosted site serves the menu at its path", async ({ page, server, openShop, openConsole }) => {
  await openConsole(await openShop(), "/partners/partner_configs/new", "server_owner");
  await field(page, "Path").fill("/api");
  await press(page, "Save");
  await expect(field(page, "Path")).toHaveAccessibleDescription("Is a path that the server uses itself");
  await field(page, "Path").fill("/lantern");
  await save(page);

  await page.goto(await page.getByRole("link", { name: `${server.origin}/lantern` }).getAttribute("href"));
  await passAgeGate(page);
  await expect(cardOf(page, "Harbor Fog")).toBeVisible();
});
