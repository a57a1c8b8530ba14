import type { Browser, Frame, Page } from "playwright";
import { type Benchmark, figure, type Row } from "../row.ts";
import { scratchFolder, startServer } from "../support/server.ts";
import { interleaved, median } from "../support/statistics.ts";
import { publishStaticMenu } from "./baseline.ts";
import { openLink } from "./link.ts";
import { CPU_SLOWDOWN, launchBrowser, visit, withPhone } from "./phone.ts";
import { proveThrottling } from "./proof.ts";
import {
  type Landmark,
  layoutShiftIn,
  sinceNavigation,
  sinceTap,
  startRecording,
  untilPressed,
} from "./recorder.ts";
import { bareFrame, hostPage, startSite } from "./site.ts";

const TARGETS = { card: 2, add: 3.5, shift: 0.02, tapMs: 100 };
const READING_MS = 500;

type Sample = Record<string, number>;

function loadBaseline(browser: Browser, address: string): Promise<Sample> {
  return withPhone(browser, CPU_SLOWDOWN, async (page) => {
    await startRecording(page, false);
    return { card: await sinceNavigation(await visit(page, address), "card") };
  });
}

/** A shopper who presses Add as soon as they see it, and only once. */
function loadInAHurry(browser: Browser, address: string): Promise<Sample> {
  return withPhone(browser, CPU_SLOWDOWN, async (page) => {
    await startRecording(page, true);
    const frame = await visit(page, address);
    const add = await sinceNavigation(frame, "choices");
    return { add, card: await sinceNavigation(frame, "card") };
  });
}

/** By touch, at a place that was found beforehand, so that the test tool does no work in the page meanwhile. */
async function tap(page: Page, frame: Frame, selector: string): Promise<void> {
  const box = await frame.locator(selector).first().boundingBox();
  if (!box) throw new Error(`${selector} is not showing.`);
  await page.waitForTimeout(READING_MS);
  await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  await page.waitForTimeout(READING_MS);
}

/** A first visit that waits for the page to settle, passes the age gate, adds a product and opens the bag. */
function shop(browser: Browser, address: string): Promise<Sample> {
  return withPhone(browser, CPU_SLOWDOWN, async (page) => {
    await startRecording(page, false);
    const frame = await visit(page, address);
    await frame.waitForSelector(".age-gate");
    await page.waitForLoadState("networkidle");
    const shift = await layoutShiftIn(frame);
    const presses: number[] = [];
    const respond = async (selector: string, landmark: Landmark): Promise<number> => {
      await tap(page, frame, selector);
      presses.push(await untilPressed(frame));
      return sinceTap(frame, landmark);
    };
    await tap(page, frame, ".age-gate button");
    return {
      shift,
      tapAdd: await respond(".card .button", "choices"),
      tapConfirm: await respond(".card-panel .primary", "added"),
      tapBag: await respond(".bag-button", "bag"),
      bagLines: await sinceTap(frame, "bagLines"),
      press: Math.max(...presses),
    };
  });
}

function medianOf(samples: Sample[], name: string): number {
  return median(samples.map((sample) => sample[name] ?? Number.NaN));
}

function rowsOf(baseline: Sample[], hurried: Sample[], shopping: Sample[]): Row[] {
  const bare = medianOf(baseline, "card");
  const against = (measure: string, name: "card" | "add"): Row => {
    const ours = medianOf(hurried, name);
    return {
      measure,
      baseline: `${figure(bare)} ms`,
      ours: `${figure(ours)} ms (${figure(ours / bare, 2)}x)`,
      target: `within ${TARGETS[name]}x`,
      met: ours <= TARGETS[name] * bare,
    };
  };
  const untargeted = (measure: string, name: string): Row => {
    return { measure, baseline: "", ours: `${figure(medianOf(shopping, name))} ms`, target: "", met: null };
  };
  const shift = medianOf(shopping, "shift");
  const taps = ["tapAdd", "tapConfirm", "tapBag"].map((name) => medianOf(shopping, name));
  return [
    against("Host navigation to the first card painted", "card"),
    against("Host navigation to a working Add button", "add"),
    {
      measure: "Layout shift in the frame during load",
      baseline: "",
      ours: figure(shift, 4),
      target: `under ${TARGETS.shift}`,
      met: shift < TARGETS.shift,
    },
    {
      measure: "Tap to visible response: Add, Confirm, Bag",
      baseline: "",
      ours: `${taps.map((ms) => figure(ms)).join(", ")} ms`,
      target: `under ${TARGETS.tapMs} ms`,
      met: Math.max(...taps) < TARGETS.tapMs,
    },
    untargeted("The slowest of those taps to a button that looks pressed", "press"),
    untargeted("Tap on Bag to its lines, which follow its panel", "bagLines"),
  ];
}

/** The demo shop's menu on a slow phone, against a bare iframe of the same cards. */
export const loading: Benchmark = async ({ quick }) => {
  const server = await startServer(scratchFolder(), ["--demo", "--no-rate-limit"]);
  const link = openLink();
  const [host, elsewhere] = [await startSite(link, "localhost"), await startSite(link, "127.0.0.1")];
  const browser = await launchBrowser();
  try {
    const { slowdown, firstByteMs, megabitsPerSecond } = await proveThrottling(browser, host, elsewhere);
    const origin = `http://127.0.0.1:${await link.reach(Number(new URL(server.origin).port))}`;
    const tag = (more: string): string =>
      hostPage(`<script async src="${origin}/embed.js" data-store="1" ${more}></script>`);
    const staticMenu = await publishStaticMenu(browser, `${server.origin}/embed/stores/1/menu`, elsewhere);
    const bare = host.publish("/bare", hostPage(bareFrame(staticMenu)));
    // The gate would hold the tap back until the shopper had answered it.
    const ungated = host.publish("/ungated", tag('data-age-gate="false"'));
    const gated = host.publish("/gated", tag(""));

    const { baseline, hurried } = await interleaved(quick ? 3 : 11, {
      baseline: () => loadBaseline(browser, bare),
      hurried: () => loadInAHurry(browser, ungated),
    });
    const { shopping } = await interleaved(quick ? 1 : 5, { shopping: () => shop(browser, gated) });
    return [
      {
        measure: "Throttling, as measured inside a cross-site frame",
        baseline: "",
        ours: `CPU ${figure(slowdown, 1)}x slower, ${figure(megabitsPerSecond, 2)} Mbps, first byte at ${figure(firstByteMs)} ms`,
        target: "",
        met: null,
      },
      ...rowsOf(baseline, hurried, shopping),
    ];
  } finally {
    await browser.close();
    for (const part of [host, elsewhere, link]) part.close();
    await server.stop();
  }
};
