import { embedSnippet } from "../../core/rules/snippet.ts";
import { addFromCard, bagButton, cardOf, checkOut, passAgeGate } from "../support/shopper.ts";
import { expect, test } from "./support.ts";

function framesLoaded(page) {
  const paths = [];
  page.on("request", (request) => {
    if (request.isNavigationRequest() && request.frame() !== page.mainFrame())
      paths.push(new URL(request.url()).pathname);
  });
  return paths;
}

test("the snippet's frame shows before the script comes, is adopted without a reload, and takes an order", async ({
  page,
  site,
  server,
  openShop,
  menu,
}) => {
  const shop = await openShop();
  const loads = framesLoaded(page);
  const held = [];
  await page.route("**/embed.js", (route) => held.push(route));
  const headers = { "Referrer-Policy": "no-referrer" };
  await page.goto(site.page(embedSnippet(server.origin, "store", shop.id), { headers }), {
    waitUntil: "commit",
  });
  await passAgeGate(menu);
  await held[0].continue();
  await expect.poll(() => page.evaluate(() => window.Coldframe?.get()?.ready.then(() => true))).toBe(true);
  await addFromCard(menu, "Plum Drops");
  await checkOut(menu);
  expect(await shop.orders()).toHaveLength(1);
  expect(loads).toHaveLength(1);
  await expect(page.locator("iframe")).toHaveCount(1);
});

test("a snippet's frame gives way to the screen that the script is told to open", async ({
  page,
  site,
  server,
  openShop,
  menu,
}) => {
  const shop = await openShop();
  const snippet = embedSnippet(server.origin, "store", shop.id);
  await page.goto(site.page(snippet.replace("<script", '$& data-route="/products/2" data-age-gate="false"')));
  await expect(menu.getByRole("heading", { level: 1, name: "Plum Drops" })).toBeVisible();
  await expect(page.locator("iframe")).toHaveCount(1);
});

test("a row that comes to life late shows what the bag holds", async ({
  page,
  site,
  server,
  openShop,
  menu,
}) => {
  const shop = await openShop();
  await page.goto(site.page(embedSnippet(server.origin, "store", shop.id)));
  await passAgeGate(menu);
  for (const name of ["Citrus Cart", "Plum Drops"]) await addFromCard(menu, name);
  await page.reload();
  await expect(bagButton(menu)).toHaveAccessibleName("Bag, 2 items");
  for (const name of ["Citrus Cart", "Plum Drops"])
    await expect(cardOf(menu, name).getByRole("button", { name: /1 in bag/ })).toHaveClass("button soft");
});

test("the script comes in Brotli, or else in gzip", async ({ request, server }) => {
  for (const encoding of ["br", "gzip"]) {
    const answer = await request.get(`${server.origin}/embed.js`, {
      headers: { "Accept-Encoding": encoding },
    });
    expect(answer.headers()).toMatchObject({ "content-encoding": encoding, vary: "Accept-Encoding" });
    expect(await answer.text()).toContain("data-coldframe");
  }
});
