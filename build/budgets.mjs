import { brotliCompressSync, gzipSync } from "node:zlib";

/** Bytes of the host's script in gzip, and of all that the frame fetches before a tap in Brotli, as it is sent. */
export const BUDGETS = { "embed.js": 20_000, "first menu view": 45_000 };

const COMPRESSORS = { "embed.js": gzipSync, "first menu view": brotliCompressSync };

/**
 * @param {Record<keyof typeof BUDGETS, Uint8Array[]>} files the scripts behind each budget
 * @returns {{ name: string, size: number, budget: number }[]}
 */
export function measure(files) {
  return Object.entries(BUDGETS).map(([name, budget]) => ({
    name,
    budget,
    size: files[name].reduce((total, contents) => total + COMPRESSORS[name](contents).length, 0),
  }));
}

/** @param {ReturnType<typeof measure>} sizes */
export function enforce(sizes) {
  const over = sizes.filter(({ size, budget }) => size > budget);
  if (over.length === 0) return;
  throw new Error(
    over
      .map(({ name, size, budget }) => `${name} is ${size} bytes compressed; its budget is ${budget}`)
      .join("\n"),
  );
}
