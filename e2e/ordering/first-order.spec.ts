import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "../support/fixtures.ts";
import { startServer } from "../support/server.ts";
import { addFromCard, checkOut, DETAILS, passAgeGate } from "../support/shopper.ts";

const DAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

const STORE = {
  id: 41,
  name: "Tin Lantern",
  city: "Salem",
  state: "Oregon",
  time_zone_identifier: "Pacific Time (US & Canada)",
  pickup: true,
  pickup_hours: DAYS.map((day) => ({ day, period: { from: "00:00", to: "00:00" } })),
  allow_future_day_ordering: true,
  sales_tax_rate: 0.1,
  allowed_origins: ["http://localhost:*"],
};

const test = base.extend({
  /** A shop that went live as the README says: two imports and one script tag. */
  shop: async ({ site, context }, use) => {
    const server = await startServer();
    const storeFile = join(server.dataDir, "store.json");
    writeFileSync(storeFile, JSON.stringify({ store: STORE }));
    await server.command("import", storeFile);
    await server.command("import", "tests/fixtures/menu.json", "--store", "41");
    await context.route("https://pictures.example/**", (route) => route.abort());
    const url = site.page(`<script async src="${server.origin}/embed.js" data-store="41"></script>`);
    await use({ server, url });
    await server.dispose();
  },
});

/** An eighth of Harbor Fog is $35 less 25%, and tax is 10%. */
async function expectOneOrderOfHarborFog({ db }) {
  const orders = await db.selectFrom("reservations").selectAll().execute();
  expect(orders).toHaveLength(1);
  expect(orders[0]).toMatchObject({ store_id: 41, total: 2888 });
}

test("a shopper orders by mouse, and the receipt outlives the server", async ({ page, menu, shop }) => {
  await page.goto(shop.url);
  await passAgeGate(menu);
  await addFromCard(menu, "Harbor Fog", /1\/8/);
  await checkOut(menu);
  await expect(menu.getByText("$28.88").first()).toBeVisible();
  await expectOneOrderOfHarborFog(shop.server);

  await shop.server.stop();
  await shop.server.start();
  await page.reload();
  await expect(menu.getByRole("heading", { name: "Thank you, Sam" })).toBeVisible();
  await expect(menu.getByText("$28.88").first()).toBeVisible();
});

test("a shopper orders by keyboard alone", async ({ page, menu, shop }) => {
  const tabTo = async (target) => {
    await expect(target).toBeVisible();
    for (let presses = 0; presses < 60; presses++) {
      if (await target.evaluate((node) => node.matches(":focus-visible") && document.hasFocus())) return;
      await page.keyboard.press("Tab");
    }
    throw new Error(`Tab never reached ${target}`);
  };
  const press = async (target) => {
    await tabTo(target);
    await page.keyboard.press("Enter");
  };
  const button = (name) => menu.getByRole("button", { name });

  await page.goto(shop.url);
  await press(button("Confirm"));
  await expect(menu.getByRole("dialog")).toHaveCount(0);
  await press(button(/Select weight.*Harbor Fog/).first());
  await tabTo(menu.getByRole("radio", { name: /1\/8/ }));
  await page.keyboard.press("ArrowRight");
  await expect(menu.getByRole("radio", { name: /\$62/ })).toBeChecked();
  await page.keyboard.press("ArrowLeft");
  await press(button("Confirm"));
  await expect(button(/1 in bag/).first()).toBeFocused();
  await press(button(/^View bag/));
  await press(menu.getByRole("link", { name: "Proceed to Checkout" }));
  await press(button("Continue"));
  for (const [label, value] of Object.entries(DETAILS)) {
    await tabTo(menu.getByLabel(label));
    await page.keyboard.type(value);
  }
  await press(button("Continue"));
  await press(button(/^Place order/));

  await expect(menu.getByRole("heading", { name: "Thank you, Sam" })).toBeVisible();
  await expectOneOrderOfHarborFog(shop.server);
});

test("a frame that is denied storage still has its receipt after a reload", async ({ page, menu, shop }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    if (window !== top) Object.defineProperty(window, "localStorage", { get });
  });
  await page.goto(shop.url);
  await passAgeGate(menu);
  await addFromCard(menu, "Plum Drops");
  await checkOut(menu);
  await page.reload();
  await expect(menu.getByRole("heading", { name: "Thank you, Sam" })).toBeVisible();
  await expect(menu.getByRole("dialog")).toHaveCount(0);
});

test("a picture that fails to load gives way to a drawing", async ({ page, menu, shop }) => {
  await page.goto(shop.url);
  const picture = menu.locator(".card", { hasText: "Harbor Fog" }).first().locator("img");
  await expect(picture).toHaveAttribute("src", /\/art\//);
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
});

test("an unreachable server shows an error and keeps the bag", async ({ page, menu, shop }) => {
  await page.goto(shop.url);
  await passAgeGate(menu);
  await addFromCard(menu, "Plum Drops");

  await shop.server.stop();
  await menu.getByRole("searchbox").fill("slate");
  await expect(menu.getByRole("main").getByRole("alert")).toContainText(
    "Error fetching your request, please refresh.",
  );
  await expect(menu.getByRole("button", { name: "Bag, 1 item" })).toBeVisible();

  await shop.server.start();
  await menu.getByRole("button", { name: "Try again" }).click();
  await expect(menu.getByRole("link", { name: /Slate Creek/ })).toBeVisible();
  await checkOut(menu);
  await expect(menu.getByRole("main").getByText("Plum Drops")).toBeVisible();
});
