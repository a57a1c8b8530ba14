import type { Browser, Frame, Page } from "playwright";
import { embedSnippet } from "../../core/rules/snippet.ts";
import { type Benchmark, figure, noteRow, type Row, ratioRow } from "../row.ts";
import { scratchFolder, startServer } from "../support/server.ts";
import { interleaved, median } from "../support/statistics.ts";
import { publishStaticMenu } from "./baseline.ts";
import { openLink } from "./link.ts";
import { CPU_SLOWDOWN, launchBrowser, visit, withPhone } from "./phone.ts";
import { proveThrottling } from "./proof.ts";
import { type Landmark, layoutShiftIn, sinceNavigation, sinceTap, startRecording } from "./recorder.ts";
import { bareFrame, hostPage, startSite } from "./site.ts";

const TARGETS = { snippet: 1.15, tag: 1.35, add: 1.8, shift: 0.02, tap: 2, lines: 4 };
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
    const respond = async (selector: string, landmark: Landmark): Promise<number> => {
      await tap(page, frame, selector);
      return sinceTap(frame, landmark);
    };
    await tap(page, frame, ".age-gate button");
    return {
      shift,
      tapAdd: await respond(".card .button", "choices"),
      tapConfirm: await respond(".card-panel .primary", "added"),
      tapBag: await respond(".bag-button", "bag"),
      bagLines: await sinceTap(frame, "bagLines"),
    };
  });
}

function medianOf(samples: Sample[], name: string): number {
  return median(samples.map((sample) => sample[name] ?? Number.NaN));
}

/** The least that a tap can take: a button in an empty frame, which shows one word. */
const TRIVIAL_PAGE = `<!doctype html><meta name="viewport" content="width=device-width"><div class="card-confirmed" style="display: grid"></div>
  <button style="padding: 20px" onclick="this.previousElementSibling.innerHTML = '<strong>Done</strong>'">Tap</button>`;

function tapTrivially(browser: Browser, address: string): Promise<Sample> {
  return withPhone(browser, CPU_SLOWDOWN, async (page) => {
    await startRecording(page, false);
    const frame = await visit(page, address);
    await tap(page, frame, "button");
    return { tap: await sinceTap(frame, "added") };
  });
}

function rowsOf(runs: Record<"baseline" | "snippet" | "tag" | "trivial" | "shopping", Sample[]>): Row[] {
  const [bare, trivial, shift] = [
    medianOf(runs.baseline, "card"),
    medianOf(runs.trivial, "tap"),
    medianOf(runs.shopping, "shift"),
  ];
  const tapRow = (measure: string, name: string, most: number): Row =>
    ratioRow(measure, trivial, medianOf(runs.shopping, name), "ms", most);
  return [
    ratioRow(
      "First card with the console's snippet, against a bare frame",
      bare,
      medianOf(runs.snippet, "card"),
      "ms",
      TARGETS.snippet,
    ),
    ratioRow("First card with the bare tag", bare, medianOf(runs.tag, "card"), "ms", TARGETS.tag),
    ratioRow(
      "A working Add button, with the snippet",
      bare,
      medianOf(runs.snippet, "add"),
      "ms",
      TARGETS.add,
    ),
    noteRow("The same with the bare tag", `${figure(medianOf(runs.tag, "add"))} ms`),
    {
      ...noteRow("Layout shift in the frame during load", figure(shift, 4)),
      target: `under ${TARGETS.shift}`,
      met: shift < TARGETS.shift,
    },
    tapRow("Tap on Add to its choices, against a trivial button", "tapAdd", TARGETS.tap),
    tapRow("Tap on Confirm to its answer", "tapConfirm", TARGETS.tap),
    tapRow("Tap on Bag to its panel", "tapBag", TARGETS.tap),
    tapRow("Tap on Bag to its lines", "bagLines", TARGETS.lines),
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
    const snippet = embedSnippet(origin, "store", 1);
    const early = host.publish(
      "/early",
      hostPage(snippet.replace('/menu"', '/menu?skipgate=1"').replace("<script", '$& data-age-gate="false"')),
    );
    const gated = host.publish("/gated", hostPage(snippet));
    const button = host.publish("/button", hostPage(bareFrame(elsewhere.publish("/button", TRIVIAL_PAGE))));

    const loads = await interleaved(quick ? 3 : 11, {
      baseline: () => loadBaseline(browser, bare),
      snippet: () => loadInAHurry(browser, early),
      tag: () => loadInAHurry(browser, ungated),
    });
    const taps = await interleaved(quick ? 2 : 5, {
      trivial: () => tapTrivially(browser, button),
      shopping: () => shop(browser, gated),
    });
    return [
      {
        measure: "Throttling, as measured inside a cross-site frame",
        baseline: "",
        ours: `CPU ${figure(slowdown, 1)}x slower, ${figure(megabitsPerSecond, 2)} Mbps, first byte at ${figure(firstByteMs)} ms`,
        target: "",
        met: null,
      },
      ...rowsOf({ ...loads, ...taps }),
    ];
  } finally {
    await browser.close();
    for (const part of [host, elsewhere, link]) part.close();
    await server.stop();
  }
};
