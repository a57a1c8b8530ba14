import { save } from "../console/editing.ts";
import { expect, storeNames, test } from "./support.ts";

test("every kind of page opens", async ({ page, browse, operate }) => {
  test.slow();
  await operate({ legal: { terms: "# Use\nBe kind.\n- Always" }, support_email: "help@example.com" });
  for (const [path, heading] of Object.entries({
    "/": "Find it in stock nearby",
    "/stores": "Stores",
    "/categories/flower": "Flower",
    "/products/7/harbor-fog": "Harbor Fog",
    "/directory": "Directory",
    "/terms": "Terms of Service",
    "/brands/all": "All brands",
  })) {
    await browse(path);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(heading);
  }
  await page.getByRole("link", { name: /^Fern/ }).click();
  await expect(storeNames(page).first()).toHaveText("Flatiron Leaf");
});

test("listings have a map once tiles are configured", async ({ page, site, browse, operate }) => {
  await browse("/dispensaries/us/co");
  await expect(storeNames(page)).toHaveText(["Flatiron Leaf", "Union Green"]);
  await expect(page.getByRole("region", { name: "Map" })).toHaveCount(0);

  const tile = site.file(
    "/tile.svg",
    '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
    "image/svg+xml",
  );
  await operate({ map_tiles_url: `${tile}?{z}-{x}-{y}`, map_attribution: "© <Test> tiles" });
  await page.reload();
  const map = page.getByRole("region", { name: "Map" });
  await expect(map.locator(".leaflet-tile-loaded").first()).toBeAttached();
  await expect(map).toContainText("© <Test> tiles");

  await map.getByRole("button", { name: "Search this area" }).click();
  await expect(page).toHaveURL(/\/dispensaries\/coordinates\/39\.\d+\/-105\.\d+\/\d+/);
  await expect(storeNames(page)).toHaveCount(2);
  await map.getByRole("button", { name: "Union Green" }).press("Enter");
  await expect(page).toHaveURL(/\/stores\/1\/union-green\/menu/);
});

test("what the operator saves in the console shows to shoppers", async ({
  page,
  browse,
  openConsole,
  operate,
}) => {
  await operate({});
  const openTab = (name) =>
    page.getByRole("navigation", { name: "Server settings" }).getByRole("link", { name }).click();
  await openConsole({ id: 1 }, "/server", "server_owner");
  await page.getByLabel("Your name").fill("Leafy");
  await save(page);
  await openTab("Marketplace");
  await page.getByLabel("States whose rules bar").fill("fl; on");
  await save(page);
  await openTab("Legal");
  await page.getByLabel("Privacy Policy", { exact: true }).fill("# Your data\nStays yours.");
  await page.getByRole("button", { name: "Add partner" }).click();
  await page.getByLabel("Name", { exact: true }).fill("Union");
  await save(page);
  await openTab("Features");
  await page.getByLabel("Cash rounding for every store").uncheck();
  await page.getByLabel("Union Green", { exact: true }).check();
  await save(page);

  await browse("/stores");
  await expect(storeNames(page)).toHaveText(["Flatiron Leaf", "Union Green"]);
  await page.getByRole("link", { name: "Privacy Policy" }).click();
  await expect(page).toHaveTitle("Privacy Policy | Leafy");
  await expect(page.getByRole("heading", { name: "Your data" })).toBeVisible();

  await openConsole({ id: 1 }, "/server", "server_owner");
  await page.getByLabel("Close for maintenance").check();
  await save(page);
  expect((await browse("/")).status()).toBe(503);
  await expect(page.getByRole("heading", { name: "Down for maintenance" })).toBeVisible();
});
