import { expectToast, field, press, save, storeOf } from "./editing.ts";
import { shoppersOf } from "./shoppers.ts";
import { expect, goTo, listen, outdate, test } from "./support.ts";

test("a console that the server refuses still rings, and keeps its form over the reload", async ({
  page,
  server,
  openShop,
  openConsole,
}) => {
  const notes = await listen(page);
  const shop = await openShop();
  await openConsole(shop, "/orders");
  await expect(page.getByText("No open orders")).toBeVisible();
  await goTo(page, "Settings");
  await page.getByRole("link", { name: "Store details" }).click();
  await field(page, "Store name").fill("Tin Lantern");
  await field(page, "City").fill("Golden");

  await outdate(page);
  const alerts = page.locator(".alerts");
  await expect(alerts).toHaveText(/^Coldframe has been updated.*Reload$/);
  const order = await shoppersOf(server, shop).order();
  await expectToast(page, `New order #${order.id}`);
  expect(await notes()).toBeGreaterThan(0);

  await shop.save({ store: { city: "Boulder" } });
  await press(page, "Save");
  await press(page.locator(".save-bar"), "Reload");
  await expect(alerts).toHaveText(/^New orders make no sound/);
  await expect(field(page, "Store name")).toHaveValue("Tin Lantern");
  await expect(field(page, "City")).toHaveValue("Boulder");
  await save(page);
  await expect(alerts).toBeEmpty();
  expect(await storeOf(server, shop)).toMatchObject({ name: "Tin Lantern", city: "Boulder" });
});

test("a new build is offered, and the reload keeps no password", async ({ page, openShop, openConsole }) => {
  await page.clock.install();
  await openConsole(await openShop(), "/account");
  await field(page, "Your name").fill("Kit");
  await field(page, "New password").fill("a long password");
  const alerts = page.locator(".alerts");

  const sameBuild = page.waitForResponse("**/console/");
  await page.clock.fastForward("05:00");
  const html = await (await sameBuild).text();
  await expect(alerts).toBeEmpty();

  await page.route("**/console/", (route) => route.fulfill({ body: html.replace(/\w+\.js/, "NEWER.js") }));
  await page.clock.fastForward("05:00");
  await expect(alerts).toContainText("A new version of Coldframe is ready");
  await Promise.all([page.waitForEvent("load"), press(alerts, "Reload")]);
  await expect(field(page, "Your name")).toHaveValue("Kit");
  await expect(field(page, "New password")).toHaveValue("");

  await page.reload();
  await expect(field(page, "Your name")).toHaveValue("Test owner");
});
