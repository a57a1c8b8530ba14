import { gzipSync } from "node:zlib";

/** Bytes after gzip. */
export const BUDGETS = { "embed.js": 20_000, "first menu view": 55_000 };

/**
 * @param {Record<keyof typeof BUDGETS, Uint8Array[]>} files the scripts behind each budget
 * @returns {{ name: string, size: number, budget: number }[]}
 */
export function measure(files) {
  return Object.entries(BUDGETS).map(([name, budget]) => ({
    name,
    budget,
    size: files[name].reduce((total, contents) => total + gzipSync(contents).length, 0),
  }));
}

/** @param {ReturnType<typeof measure>} sizes */
export function enforce(sizes) {
  const over = sizes.filter(({ size, budget }) => size > budget);
  if (over.length === 0) return;
  throw new Error(
    over
      .map(({ name, size, budget }) => `${name} is ${size} bytes gzipped; its budget is ${budget}`)
      .join("\n"),
  );
}
