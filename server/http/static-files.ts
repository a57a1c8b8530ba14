import { serveStatic } from "@hono/node-server/serve-static";
import type { MiddlewareHandler } from "hono";

/** Serves the built files under `root`, picking the Brotli copy if the browser accepts it. */
export function staticFiles(root: string, cacheControl: string): MiddlewareHandler {
  const serve = serveStatic({ root, precompressed: true });
  return async (c, next) => {
    // With no such file it returns whatever `next` does, which is not a response.
    const response = await serve(c, async () => void (await next()));
    if (!response) return;
    response.headers.set("Cache-Control", cacheControl);
    // Host pages load these from their own site, some with cross-origin isolation on.
    response.headers.set("Access-Control-Allow-Origin", "*");
    response.headers.set("Cross-Origin-Resource-Policy", "cross-origin");
    return response;
  };
}
