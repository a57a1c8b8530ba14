import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import { type Benchmark, figure } from "../row.ts";
import { scratchFolder } from "../support/server.ts";

function kilobytes(dist: string, files: Iterable<string>): number {
  const sizes = [...files].map((file) => gzipSync(readFileSync(join(dist, "public", file))).length);
  return sizes.reduce((total, size) => total + size) / 1000;
}

function firstView(dist: string): number {
  const { scripts } = JSON.parse(readFileSync(join(dist, "assets.json"), "utf8"));
  return kilobytes(dist, new Set<string>([...scripts["browser-entry"], ...scripts["post-robot"]]));
}

export const sizes: Benchmark = async () => {
  const reactDist = scratchFolder();
  await promisify(execFile)(process.execPath, ["build.mjs", "--react", "--out", reactDist]);
  const [embed, ours, react] = [kilobytes("dist", ["embed.js"]), firstView("dist"), firstView(reactDist)];
  return [
    {
      measure: "Host script, gzip",
      baseline: "Not measured here: zoid 28.0 kB, Shopify Buy Button 59.0, Cal.com 17.2",
      ours: `${figure(embed, 2)} kB`,
      target: "20 kB",
      met: embed <= 20,
    },
    {
      measure: "First-view script in the frame, gzip",
      baseline: `${figure(react, 1)} kB on React DOM`,
      ours: `${figure(ours, 1)} kB (${figure(ours / react, 2)}x)`,
      target: "55 kB",
      met: ours <= 55,
    },
  ];
};
