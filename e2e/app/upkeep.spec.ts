import { saveOperatorSettings } from "../../server/features/operator-settings/queries.ts";
import { button, expect, fillDetails, test } from "../checkout/support.ts";
import { addFromCard, bagButton, cardOf, startCheckout } from "../support/shopper.ts";

const POLL_MS = 300_000;

/** Opens a store's menu as a page, and counts its loads. */
async function open(page, shop) {
  const seen = { loads: 0 };
  page.on("load", () => seen.loads++);
  const [answer] = await Promise.all([
    page.waitForResponse("**/bootstrap"),
    page.goto(`${shop.url}/menu?skipgate=1`),
  ]);
  return Object.assign(seen, await answer.json());
}

/** Makes the page's calls those of an older build, for the real server to refuse. */
function ageTheClient(page) {
  return page.route(/\/api\/v1\/(?!error_reports)/, (route) =>
    route.continue({ headers: { ...route.request().headers(), accept: "*/*; contract=0" } }),
  );
}

const reportsIn = (server) =>
  server.output
    .split("\n")
    .filter((line) => line.includes("browser error"))
    .map((line) => JSON.parse(line).report);

test("the device id comes from the server, marks the bag, and lasts a day", async ({
  page,
  server,
  openShop,
}) => {
  await page.clock.install();
  const shop = await openShop();
  const { j_device_id } = await open(page, shop);
  let asked = 0;
  page.on("request", (request) => request.url().endsWith("/bootstrap") && asked++);
  await page.reload();
  await addFromCard(page, "Plum Drops");
  const cart = await server.db
    .selectFrom("carts")
    .selectAll()
    .where("store_id", "=", shop.id)
    .executeTakeFirst();
  expect([cart.device_id, asked]).toEqual([j_device_id, 0]);
  await page.clock.setSystemTime(Date.now() + 25 * 3_600_000);
  await page.reload();
  await expect.poll(() => asked).toBe(1);
});

test("a new build reloads the page once, but not a checkout or a hidden tab", async ({ page, openShop }) => {
  await page.clock.install();
  const seen = await open(page, await openShop());
  const poll = () => Promise.all([page.waitForResponse("**/version.json"), page.clock.fastForward(POLL_MS)]);
  await poll();
  await addFromCard(page, "Plum Drops");
  await startCheckout(page);

  let polls = 0;
  await page.route("**/version.json", (route) => {
    polls++;
    return route.fulfill({ json: { buildVersion: "newer" } });
  });
  await poll();
  await page.getByRole("link", { name: "Back to bag" }).click();
  await page.evaluate(() => Object.defineProperty(document, "hidden", { value: true, configurable: true }));
  await page.clock.fastForward(POLL_MS);
  await page.evaluate(() => delete document.hidden);
  expect([seen.loads, polls]).toEqual([1, 1]);

  await Promise.all([page.waitForEvent("load"), page.clock.fastForward(POLL_MS)]);
  await expect.poll(() => page.clock.fastForward(POLL_MS).then(() => polls)).toBeGreaterThan(3);
  await expect(bagButton(page)).toHaveAccessibleName("Bag, 1 item");
  expect(seen.loads).toBe(2);
});

test("a 420 reloads once, and then asks", async ({ page, openShop }) => {
  const seen = await open(page, await openShop());
  await addFromCard(page, "Plum Drops");
  await ageTheClient(page);
  await Promise.all([page.waitForEvent("load"), bagButton(page).click()]);
  await expect(page.getByText("This menu has been updated.")).toBeVisible();
  expect(seen.loads).toBe(2);
});

test("a 420 at checkout places nothing, and waits for the shopper", async ({ page, openShop }) => {
  const shop = await openShop();
  const seen = await open(page, shop);
  await addFromCard(page, "Plum Drops");
  await startCheckout(page);
  await button(page, "Continue").click();
  await fillDetails(page);
  await button(page, "Continue").click();
  await expect(button(page, /^Place order/)).toHaveAttribute("aria-busy", "false");
  await ageTheClient(page);
  await button(page, /^Place order/).click();
  await expect(button(page, "Reload")).toBeVisible();
  expect([seen.loads, await shop.orders()]).toEqual([1, []]);
  await page.unrouteAll();
  await Promise.all([page.waitForEvent("load"), button(page, "Reload").click()]);
  await expect(page.locator(".summary")).toContainText("Plum Drops");
});

test("a frameless menu never reloads its host, nor reports the host's errors", async ({
  page,
  site,
  server,
  openShop,
  problems,
}) => {
  const shop = await openShop();
  let loads = 0;
  page.on("load", () => loads++);
  await ageTheClient(page);
  await page.goto(site.page(shop.tag('data-mode="framelessEmbed"')));
  await expect(page.getByText("This menu has been updated.")).toBeVisible();
  await page.addScriptTag({ content: "throw new Error('The host is broken')" });
  await expect.poll(() => reportsIn(server).map(({ app_mode }) => app_mode)).toContain("framelessEmbed");
  await expect(button(page, "Reload")).toHaveCount(0);
  expect(loads).toBe(1);
  expect(server.output).not.toContain("The host is broken");
  expect(problems.splice(0)).toEqual(["Uncaught: The host is broken"]);
});

test("a screen that throws gets the error page, and a redacted report", async ({
  page,
  server,
  openShop,
}) => {
  await open(page, await openShop());
  // Later rows are hydrated after a pause, and it is the product's screen that should throw.
  for (const link of await page.locator("[data-row] .card:first-of-type a").all()) await link.focus();
  await page.evaluate(() => {
    const { toFixed } = Number.prototype;
    window.mend = () => Object.assign(Number.prototype, { toFixed });
    Number.prototype.toFixed = () => {
      throw new Error("Cannot print 4111 1111 1111 1111");
    };
  });
  const sent = page.waitForRequest("**/error_reports");
  await cardOf(page, "Plum Drops").getByRole("link").first().click();
  await expect(page.getByRole("heading", { name: "Oops!" })).toBeVisible();
  await expect(page.locator("main")).toHaveText("Oops!Sorry, an unexpected error has occurred.Try again");
  await page.evaluate(() => mend());
  expect((await sent).postData()).not.toContain("4111");
  await expect
    .poll(() => reportsIn(server))
    .toContainEqual(
      expect.objectContaining({
        message: "Cannot print [redacted]",
        app_mode: "embedded",
        stack: expect.stringContaining("/assets/"),
      }),
    );
  await button(page, "Try again").click();
  await expect(page.getByRole("heading", { name: "Plum Drops", level: 1 })).toBeVisible();
});

test("a lazy screen is tried again three times, and then reported", async ({ page, server, openShop }) => {
  await open(page, await openShop());
  let tries = 0;
  await page.route("**/assets/bag-contents-*", (route) => {
    tries++;
    return route.abort();
  });
  await bagButton(page).click();
  await expect
    .poll(() => reportsIn(server).map(({ message }) => message))
    .toContain("Error lazy loading page: bag-contents");
  expect(tries).toBe(4);
  await page.unrouteAll();
  await button(page, "Try again").click();
  await expect(page.getByText("Your bag is empty.")).toBeVisible();
});

test("the app banner shows on the marketplace alone, until it is dismissed", async ({
  page,
  server,
  openShop,
}) => {
  const shop = await openShop();
  await saveOperatorSettings(server.db, { app_promotion_url: "https://apps.example/ours" });
  try {
    const link = page.getByRole("link", { name: "Get the Coldframe app" });
    await page.addInitScript(() => localStorage.setItem("location-dismissed", "true"));
    await Promise.all([
      page.waitForResponse("**/bootstrap"),
      page.goto(`${server.origin}/stores/${shop.id}/test-shop/menu?skipgate=1`),
    ]);
    await expect(link).toHaveAttribute("href", "https://apps.example/ours");
    expect(await (await page.request.get(`${shop.url}/menu`)).text()).not.toContain("Get the Coldframe app");
    await button(page, "Dismiss").click();
    await page.reload();
    await expect(link).toHaveCount(0);
  } finally {
    await saveOperatorSettings(server.db, { app_promotion_url: null });
  }
});
