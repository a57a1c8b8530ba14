import { TOTP } from "otpauth";
import { DAY } from "../../core/model/time.ts";
import { hashPassword } from "../../server/features/auth/passwords.ts";
import { cameraPhoto } from "../../tests/support/pictures.ts";
import { expectAccessible } from "../support/accessibility.ts";
import { PRODUCTS } from "../support/fixtures.ts";
import {
  addFromCard,
  cardOf,
  checkOut,
  fillCheckout,
  placeOrder,
  startCheckout,
} from "../support/shopper.ts";
import { choose, field, press, save } from "./editing.ts";
import { expect, goTo, test } from "./support.ts";

const dateIn = (days) =>
  new Date(Date.now() + days * DAY).toLocaleDateString("sv-SE", { timeZone: "America/Denver" });

async function openChain(server, openShop, openConsole, path) {
  const shops = [];
  for (const [at, name] of ["North", "South", "West"].entries())
    shops.push(
      await openShop({ store: { name }, products: PRODUCTS.map((it) => ({ ...it, id: it.id + 10 * at })) }),
    );
  const user = await openConsole(shops[0], path);
  const roles = shops.slice(1).map(({ id }) => ({ user_id: user.id, role: "owner", store_id: id }));
  await server.db.insertInto("staff_roles").values(roles).execute();
  return shops;
}

test("one deal and one holiday run across three stores", async ({
  page,
  context,
  server,
  openShop,
  openConsole,
}) => {
  test.slow();
  const shops = await openChain(server, openShop, openConsole, "/specials/new/product");
  await page.reload();
  await field(page, "Title").fill("Chain day");
  await press(page, "Tick all stores");
  await press(page, "Save");
  await expect(page.getByRole("row", { name: /Chain day/ })).toContainText("3 stores");
  await page.getByRole("link", { name: "Chain day" }).click();
  await page.getByRole("link", { name: "Duplicate" }).click();
  await expect(page.getByRole("heading", { name: "New special" })).toBeVisible();
  await field(page, "Title").fill("Next chain day");
  await field(page, "Switched on").uncheck();
  await press(page, "Save copy");
  await expect(page.getByRole("row", { name: /Next chain day/ })).toContainText("3 stores");

  const shopper = await context.newPage();
  for (const shop of shops) {
    await shopper.goto(`${shop.url}/menu?skipgate=1`);
    await expect(cardOf(shopper, "Plum Drops")).toContainText("$16.20");
    await addFromCard(shopper, "Plum Drops");
    await checkOut(shopper);
  }
  await goTo(page, "Orders");
  await page.getByRole("link", { name: "All my stores" }).click();
  await expect(page.getByRole("article")).toHaveCount(3);
  await expectAccessible(page, { name: "console chain queue" });
  const west = page.getByRole("region", { name: "West" });
  await press(west, "Start preparing");
  await expect(west).toContainText("Preparing");
  await goTo(page, "Sales");
  await choose(page, "Show", "All my stores");
  await expect(page.getByRole("list", { name: "By store" }).getByRole("listitem")).toHaveCount(3);
  await expect(page.getByText("Still open:")).toContainText("$48.60 from 3 orders");
  await expectAccessible(page, { name: "console chain sales" });

  await goTo(page, "Settings");
  await page.getByRole("link", { name: /^Holidays/ }).click();
  // Late in the evening, the first slot is tomorrow's.
  for (const days of [0, 1]) {
    await field(page, "Date").fill(dateIn(days));
    await press(page, "Tick all stores");
    await press(page, "Save holiday");
    await expect(field(page, "Date")).toHaveValue("");
  }
  await expect(page.getByText("3 orders already placed")).toBeVisible();
  await expectAccessible(page, { name: "console chain holidays" });
  for (const shop of shops) {
    await shopper.goto(`${shop.url}/about?skipgate=1`);
    await expect(shopper.getByText(/^Closed until 12:00 AM/)).toBeVisible();
    await expect(shopper.getByRole("heading", { name: "Holiday hours" })).toBeVisible();
    const [store] = JSON.parse(await shopper.locator('script[type="application/ld+json"]').textContent())[
      "@graph"
    ];
    expect(store.specialOpeningHoursSpecification[0]).toMatchObject({
      validFrom: dateIn(0),
      opens: "00:00",
      closes: "00:00",
    });
  }
  await expectAccessible(shopper, { name: "about with holidays", schemes: ["light"] });
});

test("photos are uploaded at once, and reach the same product in another store's menu, scaled", async ({
  page,
  server,
  openShop,
  openConsole,
}) => {
  const shops = await openChain(server, openShop, openConsole, "/products/photos");
  await page.reload();
  await press(page, "Tick all stores");
  const buffer = await cameraPhoto();
  await field(page, "Choose photos").setInputFiles(
    ["plum_drops.jpg", "IMG_0042.jpg"].map((name) => ({ name, mimeType: "image/jpeg", buffer })),
  );
  await expect(page.getByRole("row", { name: /IMG_0042/ })).toContainText("No match");
  await expectAccessible(page, { name: "console chain photos" });
  await press(page, "Add 1 photo");
  await expect(page.getByRole("row", { name: /plum_drops/ })).toContainText("Added");
  await goTo(page, "Products");
  await choose(page, "Status", "No photo");
  await expect(page.getByRole("list", { name: "Products" }).getByRole("listitem")).toHaveCount(2);

  await page.goto(`${shops[2].url}/menu?skipgate=1`);
  const photo = cardOf(page, "Plum Drops").locator("img.photo");
  await photo.scrollIntoViewIfNeeded();
  await expect
    .poll(() => photo.evaluate((it) => it.naturalWidth > 0 && it.currentSrc))
    .toMatch(/\/pictures\?.*width=200$/);
});

test("a guest agrees to marketing, and withdraws from the receipt", async ({
  page,
  context,
  openShop,
  openConsole,
}) => {
  const shop = await openShop();
  await openConsole(shop, "/settings/checkout");
  await press(page, "Add agreement");
  await field(page, "Words beside the box").fill("Email me deals");
  await choose(page, "Shoppers", "May decline");
  await field(page, "It is about marketing messages").check();
  await save(page);
  const exported = async () => {
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export the list")]);
    return (await (await download.createReadStream()).toArray()).join("");
  };

  const shopper = await context.newPage();
  await shopper.goto(`${shop.url}/menu?skipgate=1`);
  await addFromCard(shopper, "Plum Drops");
  await startCheckout(shopper);
  await fillCheckout(shopper);
  await shopper.getByLabel("Email me deals").check();
  await placeOrder(shopper);
  await goTo(page, "Customers");
  await page.getByRole("link", { name: "Marketing list" }).click();
  expect(await exported()).toMatch(/sam@example.com.*Email me deals/);

  const [tab] = await Promise.all([
    context.waitForEvent("page"),
    shopper.getByRole("link", { name: "Stop marketing messages" }).click(),
  ]);
  await expectAccessible(tab, { name: "withdraw consent" });
  await press(tab, "Stop marketing messages");
  await expect(tab.getByRole("heading")).toHaveText("You have withdrawn your consent");
  expect(await exported()).not.toContain("sam@example.com");
});

test("a member sets up two-step sign-in, and is then asked for a code", async ({
  page,
  server,
  openShop,
  openConsole,
}) => {
  const { id, email } = await openConsole(await openShop(), "/account", "staff");
  await server.db
    .updateTable("staff_users")
    .set({ password_hash: await hashPassword("a long password", 4) })
    .where("id", "=", id)
    .execute();
  await press(page, "Set up");
  await field(page, "Your password").fill("a long password");
  await press(page, "Continue");
  const app = new TOTP({ secret: await page.getByRole("dialog").locator("code").innerText() });
  await expectAccessible(page, { name: "console two-step sign-in" });
  await field(page, "Code from your authenticator app").fill(app.generate());
  await press(page, "Switch on");
  await expect(page.getByRole("button", { name: "Switch off" })).toBeVisible();
  await press(page, "Sign out");

  await field(page, "Email").fill(email);
  await field(page, "Password").fill("a long password");
  await press(page, "Sign in");
  await expect(field(page, "Code from your authenticator app")).toBeFocused();
  await page.keyboard.type(app.generate({ timestamp: Date.now() + 30_000 }));
  await press(page, "Sign in");
  await expect(page.getByRole("navigation", { name: "Console" }).first()).toBeVisible();
});
