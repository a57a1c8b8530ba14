import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Handler } from "hono";

const POLICY = [
  "default-src 'self'",
  // Shops keep pictures on hosts of their own. ID documents arrive with a token, and are shown as blobs.
  "img-src * data: blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join("; ");

export function consolePage(distDir: string): Handler {
  return async (c) =>
    c.html(await readFile(join(distDir, "console.html"), "utf8"), 200, {
      "Content-Security-Policy": POLICY,
      "Cache-Control": "no-cache",
      "Cross-Origin-Opener-Policy": "same-origin",
      "Referrer-Policy": "strict-origin",
      "X-Robots-Tag": "noindex",
    });
}
