import { readFileSync } from "node:fs";
import { field, finishDialog, press } from "../console/editing.ts";
import { DEMO_SERVER, expect, test } from "../console/support.ts";
import { expectAccessible } from "../support/accessibility.ts";
import { BUSY_SHOP, stockOf } from "./console-shop.ts";
import { TOURS } from "./console-stops.ts";

test.use({ server: DEMO_SERVER });

/** Without a page load, and without the question that a link would ask about unsaved changes. */
async function visit(page, path, heading) {
  if (await page.getByRole("dialog").count()) await finishDialog(page, "Close");
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.evaluate((path) => history.pushState(null, "", path), path);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(heading);
}

/** Axe faults whichever control happens to be half way under a sticky bar, though it scrolls out from there. */
function unstickBars() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(".save-bar, .alerts { position: static !important }");
  document.adoptedStyleSheets = [sheet];
}

function overflowing(cards) {
  return cards.filter((card) => card.scrollWidth > card.clientWidth).map((card) => card.textContent);
}

for (const [tour, { shop: contents = BUSY_SHOP, stock = [], stops }] of Object.entries(TOURS)) {
  test(`the console's ${tour} screens are accessible`, async ({ page, server, openShop, openConsole }) => {
    test.slow();
    await page.route("https://tile.openstreetmap.org/**", (route) => route.abort());
    const shop = await openShop(contents);
    const { token } = await openConsole(shop, "/account", "server_owner");
    for (const kind of stock) await stockOf(server, shop, token)[kind]();
    await page.goto(`${server.origin}/console/stores/${shop.id}/nowhere`);
    await page.evaluate(unstickBars);

    for (const [path, heading, ...views] of stops) {
      await visit(page, `/console/stores/${shop.id}${path}`, heading);
      for (const [index, steps] of (views.length > 0 ? views : [[]]).entries()) {
        for (const step of steps) await step(page);
        await expectAccessible(page, { name: `console ${tour} ${path} ${index + 1}` });
        expect.soft(await page.locator(".card").evaluateAll(overflowing), path).toEqual([]);
      }
    }
  });
}

test("the screens outside a store are accessible", async ({ page, server, openShop, openConsole }) => {
  const check = (name) => expectAccessible(page, { name: `console doorway ${name}` });
  const shop = await openShop(BUSY_SHOP);
  const { token } = await openConsole(shop, "/account", "server_owner");
  const invitation = { email: `new${shop.id}@example.com`, role: "staff" };
  const { link } = await stockOf(server, shop, token).post(
    `/staff/stores/${shop.id}/invitations`,
    invitation,
  );

  await visit(page, "/console/new-store", "Your store");
  await check("new store");
  await visit(page, link, /^Join /);
  await check("invitation");
  await visit(page, "/console/welcome", "This link did not work");
  await check("broken link");
  await visit(page, "/console/reset", "Reset your password");
  await check("reset");

  await visit(page, `/console/stores/${shop.id}/account`, "Your account");
  await press(page, "Sign out");
  await field(page, "Email").fill(invitation.email);
  await field(page, "Password").fill("not the password");
  await press(page, "Sign in");
  await expect(page.getByRole("alert")).toContainText("do not match");
  await check("sign in");
});

test("the tours stop at every screen and section of the console", () => {
  const listed = (file, pattern) =>
    [...readFileSync(`server/console/${file}`, "utf8").matchAll(pattern)].map(([, value]) => value);
  const routes = [
    ...listed("app/screens.ts", /path: "(.+?)"/g),
    ...listed("features/store/sections.ts", /key: "(.+?)"/g).map((key) => `/settings/${key}`),
  ];
  const visited = Object.values(TOURS).flatMap(({ stops }) => stops.map(([path]) => path));
  const isVisited = (route) => {
    const pattern = new RegExp(`^${route.replace(/\/:\w+(\??)/g, "(/[^/]+)$1")}$`);
    return visited.some((path) => pattern.test(path));
  };
  expect(routes).toContain("/settings/taxes");
  expect(routes.filter((route) => !isVisited(route))).toEqual([]);
});
