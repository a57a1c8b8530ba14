import { addFromCard, cardOf, checkOut, passAgeGate } from "../support/shopper.ts";
import { block, expect, LONG_MENU, test } from "./support.ts";

const widthOf = (page) => page.locator("iframe").evaluate((it) => it.getBoundingClientRect().width);

test("a theme's rules for every iframe and button change nothing", async ({ page, host }) => {
  await host.open({
    attributes: "data-floating-bag",
    head: `<style>iframe { position: absolute !important; width: 50% !important; height: 150px !important; max-height: 200px;
      aspect-ratio: 16 / 9; border: 9px solid; margin: 30px; float: right; min-width: 600px; opacity: 0.5 }
      button { width: 100% !important; display: none; text-transform: uppercase }</style>`,
  });
  await host.expectFitted();
  expect(await page.locator("iframe").boundingBox()).toMatchObject({ x: 0, y: 0, width: 390 });
  expect((await page.getByRole("button", { name: "View bag" }).boundingBox()).width).toBeLessThan(150);
});

test("the menu fills whatever kind of parent it is given, and never overflows it", async ({ page, host }) => {
  await page.setViewportSize({ width: 1000, height: 800 });
  await host.open({ body: (tag) => `<main><div data-coldframe></div></main>${tag}` });
  for (const [parent, placeholder, width] of [
    ["display: flex", "", 1000],
    ["display: flex; flex-direction: column; align-items: center", "", 1000],
    ["display: grid; place-items: center", "", 1000],
    ["display: grid; grid-template-columns: 1fr 3fr", "", 250],
    ["display: table; margin: auto", "", 1000],
    ["width: 600px", "float: left", 600],
    ["width: 600px", "display: inline", 600],
    ["width: 600px; direction: rtl", "display: flex", 600],
  ]) {
    await page.locator("main").evaluate((it, style) => it.setAttribute("style", style), parent);
    await page.locator("main > div").evaluate((it, style) => it.setAttribute("style", style), placeholder);
    expect(await widthOf(page), `${parent} > ${placeholder}`).toBe(width);
    await host.expectFitted();
  }
});

test("at 110% zoom the height settles on every route, and then nothing is sent", async ({
  page,
  host,
  menu,
}) => {
  await host.open({ head: "<style>html { zoom: 1.1 }</style>" });
  await host.call("addToBag", { productId: 2 });
  for (const route of ["/products/1", "/cart", "/cart/guest_checkout", "/nowhere", "/products"]) {
    await host.call("navigate", route);
    await expect(menu.locator("main :is(h1, h2)").first()).toBeVisible();
    await host.expectFitted();
  }
  // Impressions are counted a second after the cards appear.
  await expect.poll(async () => (await host.messages("ecommerceEvent")).at(-1).event).toBe("view_item_list");
  await page.evaluate(() => log.splice(0));
  await page.waitForTimeout(3000);
  expect(await page.evaluate(() => log)).toEqual([]);
});

test("a long menu loads as the host scrolls, and shrinks when a search leaves one product", async ({
  page,
  host,
  menu,
}) => {
  await host.open({ products: LONG_MENU, attributes: 'data-route="/products"' });
  const seen = async () =>
    (await host.messages("ecommerceEvent")).flatMap(({ ecommerce }) => ecommerce.items.map((it) => it.index));
  await expect.poll(seen).toContain(0);
  await expect(menu.locator(".card")).toHaveCount(24);
  expect(Math.max(...(await seen()))).toBeLessThan(6);

  await host.scrollTo(100_000);
  await expect(menu.locator(".card:not(.skeleton)")).toHaveCount(48);
  await expect.poll(seen).toContain(23);
  expect(await seen()).not.toContain(12);
  await expect(menu.locator(".card")).toHaveCount(48);

  await menu.getByRole("searchbox").fill("Harbor Fog");
  await expect(menu.locator(".card")).toHaveCount(1);
  await host.expectFitted();
  expect((await page.locator("iframe").boundingBox()).height).toBeLessThan(1000);
});

test("a fixed height scrolls inside, and returns to the card", async ({ page, host, menu }) => {
  await host.open({
    products: LONG_MENU,
    attributes: 'data-height="500" data-route="/products"',
    body: (tag) => block(100) + tag,
  });
  const link = menu.locator(".card h3 a").nth(12);
  await link.scrollIntoViewIfNeeded();
  const before = await host.boxOf(link);
  await host.tap(link);
  await expect(page).toHaveURL(/coldframe=\/products\/\d/);
  await host.expectInView(menu.getByRole("link", { name: "Test Shop" }), 100, 600);
  await page.goBack();
  await expect.poll(() => host.boxOf(link)).toEqual(before);
  await expect(page.locator("iframe")).toHaveCSS("height", "500px");
});

test('data-height="window" fills the rest of the window as that changes', async ({ page, host }) => {
  await host.open({ attributes: 'data-height="window"', body: (tag) => block(100) + tag });
  await expect(page.locator("iframe")).toHaveCSS("height", "744px");
  await page.setViewportSize({ width: 390, height: 600 });
  await expect(page.locator("iframe")).toHaveCSS("height", "500px");
});

for (const kind of ["src", "srcdoc"]) {
  test(`inside a site builder's fixed ${kind} frame the shopper can scroll and order`, async ({
    page,
    site,
    openShop,
  }) => {
    const shop = await openShop({ products: LONG_MENU });
    const tag = shop.tag('data-route="/menu/edible"');
    const source = kind === "src" ? site.page(tag, { path: "/block" }) : tag.replaceAll('"', "&quot;");
    await page.goto(
      site.page(
        `<iframe ${kind}="${source}" scrolling="no" style="width: 100%; height: 600px; border: 0"></iframe>`,
      ),
    );
    const menu = page.frameLocator("iframe").frameLocator("iframe");
    await passAgeGate(menu);
    await page.mouse.move(200, 300);
    await page.mouse.wheel(0, 1500);
    await expect(menu.locator(".card").nth(8)).toBeInViewport();
    await addFromCard(menu, await menu.locator(".card h3").nth(8).textContent());
    await checkOut(menu);
    await expect(menu.getByRole("heading", { name: "Thank you, Sam" })).toBeInViewport();
    expect(await shop.orders()).toHaveLength(1);
  });
}

test("a menu that the page mounts in a fixed panel leaves the page behind it still", async ({
  host,
  menu,
}) => {
  await host.open({
    body: (tag) =>
      `${block(4000)}<div style="position: fixed; inset: 20px; overflow: auto">${block(200)}${tag}</div>`,
  });
  await host.scrollTo(1000);
  await cardOf(menu, "Plum Drops").getByRole("link").click();
  await host.expectInView(menu.getByRole("link", { name: "Test Shop" }), 20);
  await host.call("openBag");
  await host.expectInView(menu.getByRole("dialog"), 20, 824);
  expect(await host.scrollY()).toBe(1000);
});
