import { Webhook } from "standardwebhooks";
import { httpReceiver } from "../../tests/support/messaging.ts";
import { startServer } from "../support/server.ts";
import { expectToast, finishDialog, press, save } from "./editing.ts";
import { shoppersOf } from "./shoppers.ts";
import { expect, goTo, test } from "./support.ts";

const heading = (page, name) => page.getByRole("heading", { name, level: 1 });

async function takeSecret(page) {
  const secret = await page.getByRole("dialog").locator(".copyable code").innerText();
  await finishDialog(page, "Done");
  return secret;
}

test("an invited member joins, sees only what staff may, and can be removed", async ({
  page,
  browser,
  openShop,
  openConsole,
}) => {
  const shop = await openShop();
  const email = `counter${shop.id}@example.com`;
  await openConsole(shop, "/team");
  await press(page, "Invite");
  await page.getByLabel("Email").fill(email);
  await press(page.getByRole("dialog"), "Invite");
  const link = await takeSecret(page);

  const tablet = await (await browser.newContext({ viewport: { width: 1280, height: 800 } })).newPage();
  await tablet.goto(link);
  await tablet.getByLabel("Your name").fill("Counter");
  await tablet.getByLabel("New password").fill("short");
  await press(tablet, "Join");
  await expect(tablet.getByLabel("New password")).toHaveAccessibleDescription(
    "Must be at least 10 characters",
  );
  await expect(tablet.getByLabel("New password")).toBeFocused();
  await tablet.getByLabel("New password").fill("a longer password");
  await press(tablet, "Join");
  await expect(heading(tablet, "Orders")).toBeVisible();
  await expect(tablet.getByRole("link", { name: /Sales|Team|Notifications/ })).toHaveCount(0);
  await tablet.goto(tablet.url().replace("/orders", "/team"));
  await expect(heading(tablet, "Page not found")).toBeVisible();

  await goTo(tablet, "Your account");
  await tablet.getByLabel("Current password").fill("a longer password");
  await tablet.getByLabel("New password").fill("another password");
  await press(tablet, "Change password");
  await expectToast(tablet, "Password changed");
  await press(tablet, "Sign out");
  await expect(heading(tablet, "Sign in")).toBeVisible();
  await tablet.getByLabel("Email").fill(email);
  await tablet.getByLabel("Password", { exact: true }).fill("a longer password");
  await press(tablet, "Sign in");
  await expect(tablet.getByRole("alert")).toContainText("do not match");
  await tablet.getByLabel("Password", { exact: true }).fill("another password");
  await press(tablet, "Sign in");
  await expect(heading(tablet, "Your account")).toBeVisible();

  await page.reload();
  await page.getByLabel("Role of Counter").selectOption("Owner");
  await expectToast(page, "Role changed");
  await tablet.reload();
  await goTo(tablet, "Sales");

  await press(page, `Remove ${email}`);
  await press(page.getByRole("dialog"), "Remove");
  await expect(page.getByLabel("Role of Counter")).toHaveCount(0);
  await tablet.reload();
  await expect(heading(tablet, /No store yet|Sign in/)).toBeVisible();
  await tablet.goto(link);
  await expect(tablet.getByRole("alert")).toContainText("already used");
  await tablet.context().close();
});

test("an owner on a phone switches stores, and each has its own orders", async ({
  page,
  server,
  openShop,
  openConsole,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const [north, south] = [await openShop(), await openShop({ store: { name: "South Street" } })];
  await shoppersOf(server, north).order();
  await openConsole(north, "/orders", "server_owner");
  await expect(page.getByRole("article")).toHaveCount(1);
  await press(page, "More");
  await page.getByRole("dialog").getByRole("combobox", { name: "Store" }).selectOption("South Street");
  await expect(page).toHaveURL(new RegExp(`/stores/${south.id}/orders$`));
  await expect(page.getByText("No open orders")).toBeVisible();
  await page.goto(`${server.origin}/console`);
  await expect(page.getByRole("main")).toContainText("South Street");
});

test("an API key works until it is revoked", async ({ page, server, openShop, openConsole }) => {
  const shop = await openShop();
  await openConsole(shop, "/team");
  await press(page, "New key");
  await page.getByLabel("Name").fill("Till");
  await press(page, "Create key");
  const headers = { Authorization: `Bearer ${await takeSecret(page)}` };
  const status = async () =>
    (await fetch(`${server.origin}/api/v1/staff/stores/${shop.id}/queue`, { headers })).status;
  expect(await status()).toBe(200);
  await press(page, "Revoke Till");
  await press(page.getByRole("dialog"), "Revoke");
  await expect(page.getByRole("row", { name: /Till/ })).toHaveCount(0);
  expect(await status()).toBe(401);
});

test("a refused line is named, and unsaved changes are not lost by a slip", async ({
  page,
  openShop,
  openConsole,
}) => {
  await openConsole(await openShop(), "/team");
  await goTo(page, "Notifications");
  const addresses = page.getByLabel("Mail new orders to");
  await addresses.fill("a@example.com\nnot an address");
  await press(page, "Save");
  await expect(addresses).toHaveAccessibleDescription("Line 2: Must be an email address");
  await goTo(page, "Orders");
  await finishDialog(page, "Go back");
  await page.evaluate(() => history.back());
  await finishDialog(page, "Go back");
  await expect(addresses).toHaveValue(/not an address/);
  await addresses.fill("a@example.com\nB@example.com");
  await save(page);
  await expect(addresses).toHaveValue("a@example.com\nb@example.com");
  await addresses.fill("");
  await goTo(page, "Orders");
  await press(page.getByRole("dialog"), "Leave");
  await expect(heading(page, "Orders")).toBeVisible();
});

test("the demo's link signs in, and a webhook is called with the secret that was shown", async ({ page }) => {
  const demo = await startServer("--demo", "--allow-private", "127.0.0.1");
  const receiver = await httpReceiver();
  try {
    const response = await page.goto(/console: (\S+)/.exec(demo.output)[1]);
    expect(response.headers()["content-security-policy"]).toMatch(
      /^default-src 'self';.*frame-ancestors 'none'/,
    );
    await goTo(page, "Notifications");
    await press(page, "Add webhook");
    await page.getByRole("dialog").getByLabel("Address").fill(receiver.url);
    await press(page, "Save webhook");
    const secret = await takeSecret(page);
    await press(page, "Test");
    await expect(page.getByRole("table", { name: "Log" }).locator(".badge")).toHaveText(["Sent"]);
    const [{ body, headers }] = receiver.requests;
    expect(new Webhook(secret).verify(body, headers)).toMatchObject({ type: "ping" });
  } finally {
    receiver.close();
    await demo.dispose();
  }
});
