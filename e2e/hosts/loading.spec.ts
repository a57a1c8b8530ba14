import { readFileSync } from "node:fs";
import { DIST } from "../support/server.ts";
import { addFromCard, bagButton, cardOf, checkOut, passAgeGate } from "../support/shopper.ts";
import { block, expect, test } from "./support.ts";

const QUEUED = `<script>(window.Coldframe ||= []).push(
  (coldframe) => coldframe.get().addToBag({ productId: 2, count: 3 }),
  (coldframe) => coldframe.get().addToBag({ productId: 2, count: 2 }),
  (coldframe) => coldframe.get().navigate("/menu/vape"),
)</script>`;

const inject = (tag, parent) =>
  `${parent}.append(document.createRange().createContextualFragment(${JSON.stringify(tag).replaceAll("</", "<\\/")}))`;

const PLACEMENTS = {
  "in the head": (tag) => ({ head: QUEUED + tag.replace("async", "") }),
  "in the head, async": (tag) => ({ head: QUEUED + tag }),
  deferred: (tag) => ({ body: QUEUED + tag.replace("async", "defer") }),
  "before its configuration": (tag) => ({ body: tag.replace("async", "") + QUEUED }),
  "injected 3 s after the page has loaded": (tag) => ({
    body: `${QUEUED}<script>onload = () => setTimeout(() => ${inject(tag, "document.head")}, 3000)</script>`,
  }),
  "inside a shadow tree": (tag) => ({
    body: `${QUEUED}<div id="box"></div><script>${inject(tag, 'box.attachShadow({ mode: "open" })')}</script>`,
  }),
  "twice over": (tag) => ({ body: QUEUED + tag + tag }),
};

test("one script tag takes an order", async ({ page, site, openShop, menu }) => {
  const shop = await openShop();
  await page.goto(site.page(shop.tag()));
  await passAgeGate(menu);
  await addFromCard(menu, "Plum Drops");
  await checkOut(menu);
  expect(await shop.orders()).toHaveLength(1);
});

for (const [placement, build] of Object.entries(PLACEMENTS)) {
  test(`a tag ${placement} mounts once and runs queued calls in order`, async ({
    page,
    site,
    openShop,
    menu,
  }) => {
    const { head, body = "" } = build((await openShop()).tag('data-age-gate="false"'));
    await page.goto(site.page(body, { head }));
    await expect(menu.getByRole("heading", { level: 1 })).toHaveText(/Vape/);
    await expect(bagButton(menu)).toHaveAccessibleName("Bag, 2 items");
    await expect(page.locator("iframe")).toHaveCount(1);
  });
}

test("a tag that is included twice sends each event once", async ({ page, host }) => {
  await host.open({ attributes: "data-analytics", body: (tag) => tag + tag });
  await host.call("addToBag", { productId: 2 });
  expect(await page.evaluate(() => dataLayer.filter((it) => it.event === "add_to_cart"))).toHaveLength(1);
  expect(await host.messages("loadingEvent")).toEqual([{ name: "embeddedAppLoaded" }]);
});

test("a placeholder that comes late takes the tag's menu, and its own text goes", async ({
  page,
  host,
  menu,
}) => {
  await host.open();
  await page.evaluate(() =>
    document.body.insertAdjacentHTML("beforeend", "<main data-coldframe>Loading</main>"),
  );
  await expect(page.locator("main iframe")).toHaveCount(1);
  await host.call("addToBag", { productId: 2 });
  await expect(menu.getByRole("dialog")).toContainText("Plum Drops");
  await expect(page.locator("iframe")).toHaveCount(1);
  await expect(page.locator("main")).toHaveText("");
});

test("a late placeholder's own layout is honoured", async ({ page, host }) => {
  await host.open();
  await page.evaluate(() =>
    document.body.insertAdjacentHTML("beforeend", '<main data-coldframe data-height="500">'),
  );
  await expect(page.locator("main iframe")).toHaveCSS("height", "500px");
  await expect(page.locator("iframe")).toHaveCount(1);
});

test("placeholders come, change store and go under a tag that names none", async ({
  page,
  site,
  server,
  openShop,
  menu,
}) => {
  const [first, second] = [await openShop(), await openShop({ store: { name: "Second Shop" } })];
  await page.goto(
    site.page(`<script src="${server.origin}/embed.js" data-age-gate="false"></script><main></main>`),
  );
  const main = page.locator("main");
  await main.evaluate(
    (it, id) => it.insertAdjacentHTML("beforeend", `<div data-coldframe data-store="${id}">`),
    first.id,
  );
  await expect(menu.getByRole("link", { name: "Test Shop" })).toBeVisible();
  await main.evaluate((it, id) => it.firstChild.setAttribute("data-store", id), second.id);
  await expect(menu.getByRole("link", { name: "Second Shop" })).toBeVisible();
  await main.evaluate((it) => it.replaceChildren());
  expect(await page.evaluate(() => Coldframe.get())).toBeUndefined();
});

test("a second store's tag leaves the first one's placeholder alone", async ({ page, site, openShop }) => {
  const [first, second] = [await openShop(), await openShop()];
  await page.goto(
    site.page(`<main data-coldframe></main>${(first.tag() + second.tag()).replaceAll("async", "")}`),
  );
  await expect(page.locator("iframe")).toHaveCount(2);
  await expect(page.locator("main iframe")).toHaveAttribute("src", `${first.url}/menu`);
});

test("a page that rewrites its own markup gets one working menu back", async ({ page, host, menu }) => {
  await host.open();
  await host.call("addToBag", { productId: 2 });
  await page.evaluate(() => {
    document.body.innerHTML += "<p>Added by an old plug-in</p>";
  });
  await page.evaluate(() => Coldframe.get().openBag());
  await expect(page.locator("iframe")).toHaveCount(1);
  await expect(menu.getByRole("dialog")).toContainText("Plum Drops");
});

test("a placeholder that a framework empties gets its menu back, until the page destroys it", async ({
  page,
  host,
  menu,
}) => {
  await host.open({ body: (tag) => `<main data-coldframe></main>${tag}` });
  await host.call("navigate", "/menu/vape");
  await page.locator("main").evaluate((it) => it.replaceChildren());
  await host.call("addToBag", { productId: 2 });
  await expect(menu.getByRole("dialog")).toContainText("Plum Drops");
  expect(host.route()).toBe("/menu/vape");

  await host.call("destroy");
  await page.waitForTimeout(300);
  await expect(page.locator("iframe")).toHaveCount(0);
});

test("an optimiser's copy of the script works through data-origin", async ({ host, site, server, menu }) => {
  site.file("/cache/a1b2.js", readFileSync(`${DIST}/public/embed.js`), "text/javascript");
  await host.open({
    attributes: `data-origin="${server.origin}" data-minify="1"`,
    body: (tag) => tag.replace(/src="[^"]+"/, 'src="/cache/a1b2.js"'),
  });
  await addFromCard(menu, "Plum Drops");
});

test("a consent manager's fake load event does not make the menu ready", async ({
  page,
  host,
  server,
  menu,
}) => {
  const gate = {};
  const held = new Promise((release) => Object.assign(gate, { release }));
  await page.route(`${server.origin}/embed/**`, (route) => held.then(() => route.continue()));
  const visiting = host.visit();
  await page.waitForFunction(() => window.embed);
  await page.evaluate(() => {
    embed.on("ready", () => log.push({ name: "ready" }));
    document.querySelector("iframe").dispatchEvent(new Event("load"));
  });
  expect(await page.evaluate(() => log)).toEqual([]);

  gate.release();
  await visiting;
  await host.ready();
  await page.locator("iframe").dispatchEvent("load");
  await addFromCard(menu, "Plum Drops");
  const names = await page.evaluate(() => log.map((it) => it.name));
  expect(names[0]).toBe("handshake");
  expect(names.filter((name) => name === "ready")).toHaveLength(1);
});

test("loading below the fold moves neither scroll nor focus, and shifts nothing", async ({
  page,
  host,
  menu,
}) => {
  await page.addInitScript(() => {
    window.shifts = [];
    new PerformanceObserver((list) => shifts.push(...list.getEntries())).observe({
      type: "layout-shift",
      buffered: true,
    });
  });
  await host.open({
    gate: true,
    body: (tag) => `<input autofocus><p>Welcome</p>${block(2000)}${tag}<p>Footer</p>`,
  });
  await expect(menu.getByRole("dialog")).toBeAttached();
  await expect(cardOf(menu, "Plum Drops")).toBeAttached();
  expect(await host.scrollY()).toBe(0);
  await expect(page.locator("input")).toBeFocused();
  expect(await page.evaluate(() => shifts.length)).toBe(0);
});

const OLD_LIBRARIES = {
  "arrays with a toJSON": `Array.prototype.toJSON = function () { return "[" + this.map((it) => JSON.stringify(it)) + "]" }`,
  "additions to every object":
    "Object.prototype.extend = function () {}; Array.prototype.last = function () {}",
  "variables named like the window's": `var parent = document.head, self = {}, origin = 1, innerHeight = "x", scrollY = 0, length = 0, name = "shop";
    let history = []; function reportError() {}`,
  "a module loader":
    "window.define = Object.assign(() => { throw new Error('define') }, { amd: {} }); window.module = { exports: {} }",
};

for (const [library, script] of Object.entries(OLD_LIBRARIES)) {
  test(`it works on a page with ${library}`, async ({ page, site, openShop, menu }) => {
    const tag = (await openShop()).tag('data-age-gate="false"');
    await page.goto(site.page(`<script>${script}</script>${QUEUED}${tag}`));
    await expect(page).toHaveURL(/coldframe=\/menu\/vape/);
    await bagButton(menu).click();
    await expect(menu.getByRole("dialog")).toContainText("Plum Drops");
    await expect(menu.locator(".layer")).toHaveAttribute("style", /height: \d{3}px/);
  });
}
