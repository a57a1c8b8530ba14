import type { Options } from "../../sdk/index.ts";

function attribute(name: string, value: unknown): string {
  const spelt = `data-${name.replace(/Id$/, "").replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
  if (value === true) return spelt;
  return typeof value === "object" ? `${spelt}='${JSON.stringify(value)}'` : `${spelt}="${value}"`;
}

/** The script tag that gives the same menu. */
export function snippetFor(origin: string, options: Options): string {
  const attributes = Object.entries(options)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => attribute(name, value));
  return ["<script async", 'data-cfasync="false"', `src="${origin}/embed.js"`, ...attributes]
    .join("\n  ")
    .concat("></script>");
}
