import { type Browser, chromium, type Frame, type Page } from "playwright";
import { findChromium, QUIET_FLAGS } from "../../scripts/chromium.mjs";

export const CPU_SLOWDOWN = 4;

/**
 * A frame in a process of its own escapes its page's CPU slowdown. Without site isolation it shares the page's
 * thread, from its first byte.
 */
export function launchBrowser(): Promise<Browser> {
  return chromium.launch({
    executablePath: findChromium(),
    args: [
      ...QUIET_FLAGS,
      "--disable-gpu",
      "--disable-site-isolation-trials",
      // Each new window would render its address bar's popups while the page loads.
      "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,HttpsUpgrades",
    ],
  });
}

/** Lends a phone with an empty cache and no open connection. */
export async function withPhone<Result>(
  browser: Browser,
  slowdown: number,
  use: (page: Page) => Promise<Result>,
): Promise<Result> {
  const context = await browser.newContext({
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    // A drawer that starts off screen has no first paint to time.
    reducedMotion: "reduce",
  });
  try {
    const page = await context.newPage();
    const session = await context.newCDPSession(page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    return await use(page);
  } finally {
    await context.close();
  }
}

/** Goes to a host page, and returns its frame once that has a document. */
export async function visit(page: Page, address: string): Promise<Frame> {
  const [frame] = await Promise.all([
    page.waitForEvent("framenavigated", (it) => it !== page.mainFrame() && it.url().startsWith("http")),
    page.goto(address, { waitUntil: "commit" }),
  ]);
  return frame;
}
