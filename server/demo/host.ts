import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";

export interface DemoHostOptions {
  /** The folder that `build.mjs` writes. */
  distDir: string;
  menuPort: number;
}

/** The demo shop's own website. Opened as localhost, it is another site than the menu on 127.0.0.1. */
export function createDemoHost({ distDir, menuPort }: DemoHostOptions): Hono {
  const root = join(distDir, "demo-host");
  const menu = `http://127.0.0.1:${menuPort}`;
  // The playground also runs the menu without a frame, which takes `connect-src`, pictures and a theme's fonts.
  const policy = [
    `default-src 'self' ${menu}`,
    `script-src 'self' ${menu}`,
    "img-src * data: blob:",
    "font-src *",
    "style-src *",
    "object-src 'none'",
    "base-uri 'none'",
    "frame-ancestors 'none'",
  ].join("; ");
  const app = new Hono();

  app.use(async (c, next) => {
    await next();
    // No file here has a hash in its name.
    c.res.headers.set("Cache-Control", "no-cache");
  });
  app.on("GET", ["/", "/:page{[\\w-]+\\.html}"], async (c) => {
    const html = await readFile(join(root, c.req.param("page") ?? "index.html"), "utf8").catch(() => null);
    if (html === null) return c.notFound();
    return c.html(html.replaceAll("{{MENU_ORIGIN}}", menu), 200, { "Content-Security-Policy": policy });
  });
  app.get("*", serveStatic({ root }));
  return app;
}
