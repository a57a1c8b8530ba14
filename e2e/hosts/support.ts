import { test as base, expect, manyProducts, PRODUCTS } from "../support/fixtures.ts";

export { expect };

export const LONG_MENU = [...PRODUCTS, ...manyProducts(197)];

export const block = (height, style = "") => `<div style="height: ${height}px; ${style}"></div>`;

export const stickyHeader = (height) =>
  `<header style="position: sticky; top: 0; z-index: 5; height: ${height}px; background: #234"></header>`;

/** Runs before the page's own scripts: `embed` is the first menu, and `log` has its messages. */
function recordMessages() {
  if (location.hostname !== "localhost") return;
  window.log = [];
  window.Coldframe = [
    (coldframe) => {
      window.embed = coldframe.get();
      window.embed?.on("message", (message) => window.log.push(message));
    },
  ];
}

export const test = base.extend({
  /** A shop's page with one menu on it. Its age gate is off unless `gate` is true. */
  host: async ({ page, site, openShop }, use) => {
    await page.addInitScript(recordMessages);
    const host = {
      /** `body` places the script tag. `at` is the query and hash to arrive with. */
      async visit({
        body = (tag) => tag,
        attributes = "",
        gate = false,
        at = "",
        head,
        headers,
        ...shop
      } = {}) {
        host.shop = await openShop(shop);
        const tag = host.shop.tag(`${attributes} ${gate ? "" : 'data-age-gate="false"'}`);
        host.url = site.page(body(tag, host.shop), { head, headers });
        await page.goto(host.url + at);
      },
      async open(setup) {
        await host.visit(setup);
        await host.ready();
      },
      async ready() {
        await page.waitForFunction(() => window.embed);
        await page.evaluate(() => embed.ready);
      },
      call: (method, input) => page.evaluate(([name, given]) => embed[name](given), [method, input]),
      /** The payloads of the messages with this name, in either direction. */
      messages: (name) =>
        page.evaluate((wanted) => log.filter((it) => it.name === wanted).map((it) => it.payload), name),
      frame: () => page.frames().find((frame) => frame.url().startsWith(host.shop.url)),
      route: () => new URL(page.url()).searchParams.get("coldframe"),
      scrollY: () => page.evaluate(() => document.scrollingElement.scrollTop),
      scrollTo: (top) => page.evaluate((y) => scrollTo({ top: y, behavior: "instant" }), top),
      /** The frame is as tall as its content. */
      async expectFitted() {
        const slack = () =>
          host.frame().evaluate(() => Math.abs(innerHeight - document.querySelector(".page").offsetHeight));
        await expect.poll(slack).toBeLessThanOrEqual(2);
      },
      /** Where something in the frame is in the window, whatever zoom or transform lies between. */
      async boxOf(locator) {
        const inner = await locator.evaluate((element) => {
          const { top, bottom, left, right } = element.getBoundingClientRect();
          return { top, bottom, left, right, frameHeight: innerHeight };
        });
        const frame = await page.locator("iframe").evaluate((it) => it.getBoundingClientRect().toJSON());
        const scale = frame.height / inner.frameHeight;
        const [top, bottom] = [inner.top, inner.bottom].map((y) => frame.top + y * scale);
        const [left, right] = [inner.left, inner.right].map((x) => frame.left + x * scale);
        return { top, bottom, left, right };
      },
      /** All of it is between two lines across the window. Nothing is scrolled to find out. */
      async expectInView(locator, from = 0, to = page.viewportSize().height) {
        await expect(async () => {
          const { top, bottom } = await host.boxOf(locator);
          expect(top).toBeGreaterThanOrEqual(from - 1.5);
          expect(bottom).toBeLessThanOrEqual(to + 1.5);
        }).toPass({ intervals: [50, 100], timeout: 10_000 });
      },
      /** A tap where the thing is now. Playwright's own click would scroll it into view first. */
      async tap(locator) {
        await host.expectInView(locator);
        // The browser routes a tap to another site's frame by the last picture that it drew.
        await page.evaluate(
          () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
        );
        const { top, bottom, left, right } = await host.boxOf(locator);
        await page.mouse.click((left + right) / 2, (top + bottom) / 2);
      },
    };
    await use(host);
  },
});

/** Takes the console lines that a test expected, so that they do not fail it. */
export async function expectProblems(problems, ...patterns) {
  await expect.poll(() => problems.length).toBeGreaterThanOrEqual(patterns.length);
  expect(problems.splice(0)).toEqual(patterns.map((pattern) => expect.stringMatching(pattern)));
}
