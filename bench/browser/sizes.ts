import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import { sum } from "../../core/model/money.ts";
import { embedSnippet } from "../../core/rules/snippet.ts";
import { type Benchmark, figure, noteRow } from "../row.ts";
import { scratchFolder, startServer } from "../support/server.ts";
import { openLink } from "./link.ts";
import { launchBrowser, visit } from "./phone.ts";
import { hostPage, startSite } from "./site.ts";

function kilobytes(dist: string, files: Iterable<string>): number {
  const sizes = [...files].map((file) => gzipSync(readFileSync(join(dist, "public", file))).length);
  return sizes.reduce((total, size) => total + size) / 1000;
}

function firstView(dist: string): number {
  const { scripts } = JSON.parse(readFileSync(join(dist, "assets.json"), "utf8"));
  return kilobytes(dist, new Set<string>([...scripts["browser-entry"], ...scripts["post-robot"]]));
}

/** Every script that the frame asks for until the network is idle, as sent and in gzip. */
async function loadedBeforeATap(): Promise<{ sent: number; gzip: number }> {
  const server = await startServer(scratchFolder(), ["--demo", "--no-rate-limit"]);
  const link = openLink();
  const host = await startSite(link, "localhost");
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
    const frame = await visit(page, host.publish("/", hostPage(embedSnippet(server.origin, "store", 1))));
    await page.waitForLoadState("networkidle");
    const loads = await frame.evaluate(() =>
      (performance.getEntriesByType("resource") as PerformanceResourceTiming[]).map(
        (it) => [new URL(it.name).pathname, it.encodedBodySize] as const,
      ),
    );
    const scripts = new Map(loads.filter(([path]) => path.endsWith(".js")));
    return { sent: sum([...scripts.values()]) / 1000, gzip: kilobytes("dist", scripts.keys()) };
  } finally {
    await browser.close();
    for (const part of [host, link]) part.close();
    await server.stop();
  }
}

export const sizes: Benchmark = async () => {
  const reactDist = scratchFolder();
  await promisify(execFile)(process.execPath, ["build.mjs", "--react", "--out", reactDist]);
  const [embed, { sent, gzip }] = [kilobytes("dist", ["embed.js"]), await loadedBeforeATap()];
  return [
    { ...noteRow("Host script, gzip", `${figure(embed, 1)} kB`), target: "20 kB", met: embed <= 20 },
    {
      ...noteRow("Script that the frame fetches before any tap, as sent in Brotli", `${figure(sent, 1)} kB`),
      target: "45 kB",
      met: sent <= 45,
    },
    noteRow("The same in gzip", `${figure(gzip, 1)} kB`),
    noteRow(
      "The first view alone in gzip, and built on React DOM",
      `${figure(firstView("dist"), 1)} and ${figure(firstView(reactDist), 1)} kB`,
    ),
  ];
};
