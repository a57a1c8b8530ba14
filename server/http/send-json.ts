import { gzipSync } from "node:zlib";
import type { Context } from "hono";
import { acceptsEncoding } from "./copy.ts";
import { sharedFor } from "./menu-cache.ts";

/** Below, a packet holds it anyway. Above, compressing would hold up other requests. */
const [LEAST_TO_COMPRESS, MOST_AT_ONCE] = [1024, 200_000];

/** Compresses a small answer in one step, since a stream costs several times the work itself. */
export function sendJson(c: Context, answer: unknown, status: 200 | 201 = 200): Response {
  const text = JSON.stringify(answer);
  c.header("Content-Type", "application/json");
  c.header("Content-Length", `${Buffer.byteLength(text)}`);
  const isSmall = text.length >= LEAST_TO_COMPRESS && text.length <= MOST_AT_ONCE;
  if (!isSmall || sharedFor(c.req.raw) !== undefined || !acceptsEncoding(c, "gzip"))
    return c.body(text, status);
  const bytes = gzipSync(text, { level: 3 });
  c.header("Content-Encoding", "gzip");
  c.header("Content-Length", `${bytes.length}`);
  c.header("Vary", "Accept-Encoding", { append: true });
  return c.body(bytes, status);
}
