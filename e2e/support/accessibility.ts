import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { colord } from "colord";
import { expect, test } from "playwright/test";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const EVERY_RULE = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
const COLOR_RULES = ["color-contrast", "link-in-text-block"];
const PHONE = { width: 390, height: 844 };
const DESKTOP = { width: 1280, height: 800 };
const TALLEST_SHOT = 2400;
const QUICKLY = { intervals: [20, 50, 100, 250] };

let shots = 0;

/**
 * Holds the screen in `view`, a page or a frame locator, to WCAG 2.2 AA in each scheme at 390 and 1280 px,
 * and leaves it as it was. A menu follows the scheme only if its theme says "auto". With SCREENSHOTS set to
 * a folder, each view is saved there under `name`.
 */
export async function expectAccessible(view, { name, schemes = ["light", "dark"] } = {}) {
  await expect(view.locator(".loading, .skeleton, [aria-busy=true]")).toHaveCount(0);
  const frame = await (await view.locator("body").elementHandle()).ownerFrame();
  const page = frame.page();
  const content = view.locator("main, body:not(:has(main))").last();
  if (!(await frame.evaluate(() => "axe" in window))) await frame.evaluate(`${AXE};0`);

  const label = name ?? `${test.info().title.slice(0, 40)} ${++shots}`;
  const original = page.viewportSize();
  const order = [...schemes];
  const found = [];
  for (const size of original.width > PHONE.width ? [DESKTOP, PHONE] : [PHONE, DESKTOP]) {
    await resize(frame, size);
    for (const [index, colorScheme] of order.entries()) {
      await switchScheme(content, colorScheme);
      const problems = await content.evaluate(inspect, index === 0 ? EVERY_RULE : COLOR_RULES);
      found.push(...problems.map((problem) => `${size.width} ${colorScheme} ${problem}`));
      await photograph(frame, `${label} ${size.width} ${colorScheme}`);
    }
    // The next width starts in the scheme that is already showing.
    order.reverse();
  }
  await page.emulateMedia({ colorScheme: "light" });
  await resize(frame, original);
  expect.soft(found, label).toEqual([]);
}

/** Ends when the frame has its new width, and its host has given it the height that it asked for. */
async function resize(frame, size) {
  await frame.page().setViewportSize(size);
  const grows = frame.parentFrame() && (await (await frame.frameElement()).getAttribute("scrolling"));
  const hasSettled = ([isPhone, grows]) =>
    innerWidth <= 390 === isPhone &&
    !(grows && document.documentElement.scrollHeight > innerHeight + 1) &&
    !document.querySelector("[data-moving]");
  await expect.poll(() => frame.evaluate(hasSettled, [size.width <= PHONE.width, grows]), QUICKLY).toBe(true);
}

async function switchScheme(content, colorScheme) {
  await content.page().emulateMedia({ colorScheme });
  const textColor = (element) => getComputedStyle(element.getRootNode().host ?? document.body).color;
  const shown = async () => (colord(await content.evaluate(textColor)).isLight() ? "dark" : "light");
  await expect.poll(shown, { ...QUICKLY, message: "the scheme that the text is in" }).toBe(colorScheme);
}

/** Runs in the browser, and gives one short line for each fault. */
async function inspect(content, runOnly) {
  const root = content.getRootNode();
  // A colour that is half way through a fade is not the one that anyone reads.
  for (const animation of root.getAnimations())
    if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();

  const { violations } = await axe.run(document, {
    runOnly,
    resultTypes: ["violations"],
    iframes: false,
    preload: false,
    selectors: false,
  });
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.slice(0, 3).map(({ html, any }) => `${id}: ${html.slice(0, 160)} ${any[0]?.message ?? ""}`),
  );
  // The widget clips what overflows its page, so its parts are measured too.
  const tooWide = [
    document.documentElement,
    ...root.querySelectorAll(".page > *, dialog[open], [role=dialog]"),
  ]
    .filter((box) => box.scrollWidth > box.clientWidth)
    .map((box) => `sideways overflow: <${box.localName}> is ${box.scrollWidth} px in ${box.clientWidth}`);
  return [...faults, ...tooWide];
}

async function photograph(frame, name) {
  const folder = process.env.SCREENSHOTS;
  if (!folder) return;
  const page = frame.page();
  const size = page.viewportSize();
  // A full-page shot leaves another site's frame blank, so the window grows to hold the page.
  const hasDialog = (await frame.locator("dialog[open], [role=dialog]").count()) > 0;
  const height = hasDialog ? size.height : await page.evaluate(() => document.documentElement.scrollHeight);
  await resize(frame, { ...size, height: Math.min(height, TALLEST_SHOT) });
  const path = join(folder, `${name.toLowerCase().replace(/\W+/g, "-")}.png`);
  // Hiding the caret takes an inline style, which our pages refuse.
  await page.screenshot({ path, caret: "initial" });
  await resize(frame, size);
}
