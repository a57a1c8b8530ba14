import { cardOf } from "../support/shopper.ts";
import { block, expect, test } from "./support.ts";

const heading = (menu) => menu.getByRole("heading", { level: 1 });

for (const [deepLinks, address] of Object.entries({
  query: "?coldframe=/products/1/harbor-fog",
  hash: "#coldframe=/products/1/harbor-fog",
  off: "",
})) {
  test(`with ${deepLinks} links, three Backs undo three navigations and the fourth leaves`, async ({
    page,
    site,
    host,
    menu,
  }) => {
    const earlier = site.page("<p>Earlier</p>", { path: "/earlier" });
    await page.goto(earlier);
    const entries = await page.evaluate(() => history.length);
    await host.open({ attributes: `data-deep-links="${deepLinks}"` });
    expect(await page.evaluate(() => history.length)).toBe(entries + 1);
    await expect(page).toHaveURL(host.url);

    const headings = [/Test Shop menu/, /Vape/, /Flower/, /Harbor Fog/];
    const categories = menu.getByRole("navigation");
    await categories.getByRole("link", { name: /Vape/ }).click();
    await categories.getByRole("link", { name: /Flower/ }).click();
    await cardOf(menu, "Harbor Fog").getByRole("link").click();
    await expect(heading(menu)).toHaveText(headings[3]);
    await expect(page).toHaveURL(host.url + address);

    for (const [step, index] of [
      [-1, 2],
      [1, 3],
      [-1, 2],
      [-1, 1],
      [-1, 0],
    ]) {
      await page.evaluate((by) => history.go(by), step);
      await expect(heading(menu)).toHaveText(headings[index]);
    }
    await expect(page).toHaveURL(host.url);
    await page.evaluate(() => setTimeout(() => history.back()));
    await expect(page).toHaveURL(earlier);
  });
}

test("a reloaded or shared address has the same search, and the host's own parts survive", async ({
  page,
  context,
  host,
  menu,
}) => {
  await host.open({ at: "?tab=a%20b&flag&x=1,2#reviews" });
  await page.evaluate(() => history.replaceState({ router: 7 }, ""));
  await menu.getByRole("searchbox").fill("fern");
  await menu.getByLabel("Sort by").selectOption({ index: 1 });
  await expect.poll(host.route).toMatch(/^\/menu\?q=fern&sort=/);
  expect(page.url()).toMatch(/\/\?tab=a%20b&flag&x=1,2&coldframe=[^&]+#reviews$/);
  expect(await page.evaluate(() => history.state)).toEqual({ router: 7 });
  const sort = await menu.getByLabel("Sort by").inputValue();

  const shared = await context.newPage();
  await shared.goto(page.url());
  await page.reload();
  for (const frame of [menu, shared.frameLocator("iframe")]) {
    await expect(frame.getByRole("searchbox")).toHaveValue("fern");
    await expect(frame.getByLabel("Sort by")).toHaveValue(sort);
    await expect(frame.locator(".card")).toHaveCount(2);
  }
});

test("a route that leads off the menu is ignored, and one cannot skip the gate", async ({
  page,
  host,
  menu,
}) => {
  await host.open({ gate: true });
  for (const route of [
    "//localhost/menu",
    "http://localhost/",
    "/../../../healthz",
    "/%2e%2e/2",
    "/\\localhost",
    "/menu?skipgate=1",
  ]) {
    await page.goto(`${host.url}?coldframe=${encodeURIComponent(route)}`);
    await expect(page.locator("iframe")).toHaveAttribute("src", `${host.shop.url}/menu`);
  }
  await expect(menu.getByRole("dialog")).toBeVisible();
});

test("the first route and the parameter's name can be chosen", async ({ page, host, menu }) => {
  await host.open({ attributes: 'data-route="/menu/vape" data-route-param="shop"' });
  await expect(heading(menu)).toHaveText(/Vape/);
  await expect(page).toHaveURL(host.url);
  await menu.getByRole("link", { name: "Test Shop" }).click();
  await expect(page).toHaveURL(`${host.url}?shop=/menu`);
  await page.goBack();
  await expect(heading(menu)).toHaveText(/Vape/);
});

test("the page's own anchor neither resets the menu nor loses its jump", async ({ page, host, menu }) => {
  await host.open({
    attributes: 'data-deep-links="hash"',
    at: "#coldframe=/menu/vape",
    body: (tag) => `<a href="#hours">Hours</a>${tag}${block(2000)}<h2 id="hours">Hours</h2>`,
  });
  await page.getByRole("link", { name: "Hours" }).click();
  await host.call("setOptions", {});
  await expect(page.locator("#hours")).toBeInViewport();
  expect(await host.messages("popRoute")).toEqual([]);
  await expect(heading(menu)).toHaveText(/Vape/);
});

test("a router's link to a route is followed, and its tidying of the address is not", async ({
  page,
  host,
  menu,
}) => {
  await host.open();
  await page.evaluate(() => history.pushState({}, "", "?coldframe=/products/3"));
  await expect(heading(menu)).toHaveText("Citrus Cart");
  await page.evaluate(() => history.replaceState({}, "", "/"));
  await host.call("addToBag", { productId: 3 });
  await expect(heading(menu)).toHaveText("Citrus Cart");
});

// A router replaces when it believes that the page is still at the link's address.
for (const method of ["pushState", "replaceState"]) {
  test(`a router's link to the menu's own page leads to the first screen, by ${method}`, async ({
    page,
    host,
    menu,
  }) => {
    await host.open({
      body: (tag) =>
        `<a href="/" onclick="history.${method}({}, '', this.href); return false">Shop</a>${tag}`,
    });
    await cardOf(menu, "Plum Drops").getByRole("link").click();
    await expect(page).toHaveURL(/plum-drops/);
    await page.getByRole("link", { name: "Shop" }).click();
    await expect(heading(menu)).toHaveText(/Test Shop menu/);
    await expect(page).toHaveURL(host.url);
  });
}

test("a router's links are followed after a campaign's landing, and without the Navigation API", async ({
  page,
  host,
  menu,
}) => {
  const linkTo = (href, name) =>
    `<a href="${href}" onclick="setTimeout(() => history.pushState({}, '', this.href), 200); return false">${name}</a>`;
  await host.open({
    head: '<script>Object.defineProperty(window, "navigation", { value: undefined })</script>',
    at: "?utm_source=news&coldframe=/products/2",
    body: (tag) => linkTo("/", "Shop") + linkTo("/?coldframe=/menu/vape", "Vapes") + tag,
  });
  await page.getByRole("link", { name: "Shop" }).click();
  await expect(heading(menu)).toHaveText(/Test Shop menu/);
  await page.getByRole("link", { name: "Vapes" }).click();
  await expect(heading(menu)).toHaveText(/Vape/);
  await page.goBack();
  await expect(heading(menu)).toHaveText(/Test Shop menu/);
});

test("a router that answers every push with a popstate causes no loop", async ({ page, host, menu }) => {
  await host.open({
    head: `<script>const push = history.pushState;
      history.pushState = function (...given) { push.apply(this, given); dispatchEvent(new PopStateEvent("popstate")) }</script>`,
  });
  const entries = await page.evaluate(() => history.length);
  await cardOf(menu, "Plum Drops").getByRole("link").click();
  await expect(heading(menu)).toHaveText("Plum Drops");
  expect(await host.messages("popRoute")).toEqual([]);
  expect(await page.evaluate(() => history.length)).toBe(entries + 1);
  await page.goBack();
  await expect(heading(menu)).toHaveText(/Test Shop menu/);
});
