import { randomBytes } from "node:crypto";
import type { Browser } from "playwright";
import { BYTES_PER_MS, ROUND_TRIP_MS } from "./link.ts";
import { CPU_SLOWDOWN, visit, withPhone } from "./phone.ts";
import { bareFrame, hostPage, type Site } from "./site.ts";

const BALLAST_BYTES = 100_000;

/** The very first thing in the frame. It keeps the quickest of several spells of work, which the machine disturbed least. */
const TIMED_WORK = `<script>
  const spells = [];
  for (let spell = 0; spell < 8; spell++) {
    const start = performance.now();
    for (let step = 0; step < 40000; step++) self.text = JSON.stringify([spell, step]);
    spells.push(performance.now() - start);
  }
  self.workMs = Math.min(...spells);
</script>`;

export interface Throttling {
  slowdown: number;
  firstByteMs: number;
  megabitsPerSecond: number;
}

/** Measures the throttling from inside a cross-site frame, and throws if the frame escapes any of it. */
export async function proveThrottling(browser: Browser, host: Site, menu: Site): Promise<Throttling> {
  const ballast = menu.publish("/ballast", randomBytes(BALLAST_BYTES), "application/octet-stream");
  const address = host.publish("/proof", hostPage(bareFrame(menu.publish("/proof", TIMED_WORK))));
  const probe = (slowdown: number): Promise<{ workMs: number; firstByteMs: number; downloadMs: number }> =>
    withPhone(browser, slowdown, async (page) => {
      const frame = await visit(page, address);
      await frame.waitForLoadState();
      return frame.evaluate(async (file) => {
        const [own] = performance.getEntriesByType("navigation") as [PerformanceNavigationTiming];
        const loaded = new Promise<PerformanceResourceTiming>((resolve) =>
          new PerformanceObserver((list) =>
            resolve(list.getEntries()[0] as PerformanceResourceTiming),
          ).observe({
            type: "resource",
          }),
        );
        await (await fetch(file)).arrayBuffer();
        const { responseStart, responseEnd } = await loaded;
        const { workMs } = self as unknown as { workMs: number };
        return { workMs, firstByteMs: own.responseStart, downloadMs: responseEnd - responseStart };
      }, ballast);
    });

  const [plain, slowed] = [await probe(1), await probe(CPU_SLOWDOWN)];
  const bytesPerMs = BALLAST_BYTES / slowed.downloadMs;
  const found: Throttling = {
    slowdown: slowed.workMs / plain.workMs,
    firstByteMs: slowed.firstByteMs,
    megabitsPerSecond: bytesPerMs * 0.008,
  };
  // A connection and a request are a round trip each. The margins are for a busy machine.
  const holds =
    found.slowdown > CPU_SLOWDOWN / 2 &&
    found.firstByteMs > 1.9 * ROUND_TRIP_MS &&
    bytesPerMs < 1.25 * BYTES_PER_MS.down;
  if (!holds) throw new Error(`The frame escaped the throttling: ${JSON.stringify(found)}`);
  return found;
}
