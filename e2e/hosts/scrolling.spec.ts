import { block, expect, LONG_MENU, stickyHeader, test } from "./support.ts";

const around = (tag) => `${block(600)}${tag}${block(600)}`;
const inShadow = (markup) => `<div><template shadowrootmode="open">${markup}</template></div>`;
const SCROLLER = 'id="scroller" style="height: 700px; overflow-y: auto"';

/** `top` and `bottom` bound the part of the window that shows the menu. */
const PAGES = {
  "a plain page": { body: around },
  "a sticky header of 140 px, a cookie bar and smooth scrolling": {
    top: 140,
    bottom: 754,
    head: "<style>html { scroll-behavior: smooth }</style>",
    body: (tag) =>
      stickyHeader(140) + around(tag) + block(90, "position: fixed; inset: auto 0 0; background: #eee"),
  },
  "a transformed ancestor, right to left": {
    body: (tag) => `<div dir="rtl" style="transform: scale(0.9); transform-origin: top">${around(tag)}</div>`,
  },
  "a sticky header of 80 px and CSS zoom": {
    top: 88,
    head: "<style>html { zoom: 1.1 }</style>",
    body: (tag) => stickyHeader(80) + around(tag),
  },
  "a div that scrolls": {
    top: 60,
    bottom: 760,
    body: (tag) => `${block(60)}<div ${SCROLLER}>${around(tag)}</div>`,
  },
  "a zoomed div that scrolls": {
    bottom: 560,
    body: (tag) => `<div style="zoom: 0.8"><div ${SCROLLER}>${around(tag)}</div></div>`,
  },
  "a body that scrolls": {
    head: "<style>html, body { height: 100%; overflow-x: hidden }</style>",
    body: (tag) => `<script>document.body.id = "scroller"</script>${around(tag)}`,
  },
  "a web component with its own header and scroller": {
    top: 100,
    bottom: 700,
    body: (tag) =>
      inShadow(`<div ${SCROLLER}>${stickyHeader(100)}${around("<slot></slot>")}</div>`).replace(
        /<\/div>$/,
        `${tag}</div>`,
      ),
  },
};

/** Puts a place in the menu, given as a share of its height, 300 px down the window. */
async function scrollMenu(page, share) {
  const box = await page.locator("iframe").evaluate((it) => it.getBoundingClientRect().toJSON());
  const scroller = page.locator("#scroller").or(page.locator("html")).last();
  await scroller.evaluate(
    (it, top) => it.scrollBy({ top, behavior: "instant" }),
    box.top + box.height * share - 300,
  );
}

/** Two pages of cards, about 9,000 px, with nothing more to load. */
const SETUP = { products: LONG_MENU.slice(0, 48), at: "?coldframe=/products%3Fpage%3D2" };

for (const [kind, { top = 0, bottom = 844, ...layout }] of Object.entries(PAGES)) {
  test(`with ${kind}, floating things are in view and Back returns to the card`, async ({
    page,
    host,
    menu,
  }) => {
    const expectInView = (locator) => host.expectInView(locator, top, bottom);
    await host.open({ ...SETUP, ...layout, gate: true });
    await host.expectFitted();

    await scrollMenu(page, 0.5);
    await expectInView(menu.getByRole("dialog"));
    await host.tap(menu.getByRole("button", { name: "Confirm" }));
    await expect(menu.getByRole("dialog")).toHaveCount(0);

    await host.call("addToBag", { productId: 2 });
    for (const share of [0, 1, 0.6]) {
      await expectInView(menu.getByRole("dialog"));
      await host.tap(menu.getByRole("button", { name: "Close" }));
      await expect.poll(async () => (await host.messages("dialog")).at(-1).open).toBe(false);
      await scrollMenu(page, share);
      const bagBar = menu.getByRole("button", { name: /View bag/ });
      await expect(async () => {
        const frame = await page.locator("iframe").evaluate((it) => it.getBoundingClientRect().toJSON());
        expect(Math.min(frame.bottom, bottom) - (await host.boxOf(bagBar)).bottom).toBeLessThan(40);
      }).toPass({ intervals: [50] });
      await expectInView(bagBar);
      if (share !== 0.6) await host.tap(bagBar);
    }

    const links = menu.locator(".card h3 a");
    const middle = await links.evaluateAll((all) => {
      const layer = document.querySelector(".layer").getBoundingClientRect();
      return all.findIndex((link) => link.getBoundingClientRect().top > layer.top + 20);
    });
    const name = await links.nth(middle).textContent();
    const before = await host.boxOf(links.nth(middle));
    await host.tap(links.nth(middle));
    await expectInView(menu.getByRole("heading", { level: 1, name }));
    await expectInView(menu.getByRole("link", { name: "Test Shop" }));

    await page.goBack();
    await expect(links.nth(middle)).toHaveText(name);
    await expect
      .poll(async () => Math.abs((await host.boxOf(links.nth(middle))).top - before.top))
      .toBeLessThan(2);
  });
}

test("what floats is hidden while the host scrolls, and so does not judder", async ({ page, host, menu }) => {
  await host.open(SETUP);
  await host.call("addToBag", { productId: 2 });
  await host.tap(menu.getByRole("button", { name: "Close" }));
  await host.frame().evaluate(() => {
    window.opacities = [];
    const record = () => opacities.push(getComputedStyle(document.querySelector(".bag-bar")).opacity);
    new MutationObserver(record).observe(document.querySelector(".layer"), { attributeFilter: ["style"] });
  });
  for (const top of [300, 600, 900]) await host.scrollTo(top).then(() => page.waitForTimeout(30));
  await expect(menu.locator(".bag-bar")).toHaveCSS("opacity", "1");
  expect(new Set(await host.frame().evaluate(() => opacities))).toEqual(new Set(["0"]));
});

test("a toast is in view far down the menu, and follows a bar that closes", async ({ page, host, menu }) => {
  await host.open({
    ...SETUP,
    body: (tag) => `${tag}<aside>${block(200, "position: fixed; inset: auto 0 0; background: #eee")}</aside>`,
  });
  await host.scrollTo(5000);
  await expect(host.call("addToBag", { productId: 1, priceId: "quarter_ounce", count: 3 })).rejects.toThrow();
  await host.expectInView(menu.locator(".toast"), 0, 644);
  await page.locator("aside").evaluate((it) => it.remove());
  await host.expectInView(menu.locator(".toast"), 644);
});

test("a scrolling panel below the fold is brought into view for the bag", async ({ host, menu }) => {
  await host.open({ body: (tag) => `${block(2000)}<div ${SCROLLER}>${around(tag)}</div>${block(2000)}` });
  await host.call("openBag");
  await host.expectInView(menu.getByRole("dialog"));
  const { top, bottom } = await host.boxOf(menu.getByRole("dialog"));
  expect(bottom - top).toBeGreaterThan(690);
});

test("Forward, reload and Back after a reload each return to their place", async ({ page, host, menu }) => {
  await host.open({ ...SETUP, body: around });
  await host.expectFitted();
  await host.scrollTo(5000);
  await host.call("navigate", "/menu/edible");
  await expect(menu.getByRole("heading", { level: 1 })).toHaveText(/Edible/);
  await host.expectFitted();
  await expect.poll(host.scrollY).toBe(520);
  await host.scrollTo(1500);

  const expectAt = async (heading, top) => {
    await expect(menu.getByRole("heading", { level: 1 })).toHaveText(heading);
    await host.expectFitted();
    await expect.poll(host.scrollY).toBe(top);
  };
  await page.goBack();
  await expectAt("All products", 5000);
  await page.goForward();
  await expectAt(/Edible/, 1500);
  await page.reload();
  await expectAt(/Edible/, 1500);
  await page.goBack();
  await expectAt("All products", 5000);
});

test("scrollOffset sets the room that is left above the menu", async ({ host }) => {
  await host.open({ ...SETUP, attributes: 'data-scroll-offset="20"', body: around });
  await host.scrollTo(3000);
  await host.call("navigate", "/menu/edible");
  await expect.poll(host.scrollY).toBe(580);
});
