import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Hono } from "hono";
import { compress } from "hono/compress";
import { FRAMELESS_BASE } from "../../core/app-modes.ts";
import { CATALOGUE_PATH } from "../../core/words/languages.ts";
import { type Assets, renderCrash } from "../../widget/app/server-entry.tsx";
import type { Services } from "../services.ts";
import { type ApiOptions, createApi, refuse } from "./api.ts";
import { catalogueFile } from "./catalogue-file.ts";
import { watchForProxy } from "./client-address.ts";
import { consolePage } from "./console-page.ts";
import { crawlerFiles } from "./crawler-files.ts";
import { reportFailure } from "./failure.ts";
import { healthCheck } from "./health.ts";
import { createKioskPages } from "./kiosk-pages.ts";
import { menuCache, sharedFor } from "./menu-cache.ts";
import { createPages } from "./pages.ts";
import { allowStoreSites, underPartnerPath } from "./partner-access.ts";
import { inAskedLanguage, plainPage } from "./plain-page.ts";
import { staticFiles } from "./static-files.ts";
import { wordpressPlugin } from "./wordpress-plugin.ts";

const API_BASES = ["/api/v1", "/api/v2", "/api"];

export interface AppOptions extends ApiOptions {
  /** The folder that `build.mjs` writes. */
  distDir: string;
  /** Given where network addresses count. */
  trustedProxies?: string[] | undefined;
}

export function createApp(services: Services, options: AppOptions): Hono {
  const publicDir = join(options.distDir, "public");
  const manifest = readFileSync(join(options.distDir, "assets.json"), "utf8");
  // It names every script by its content, so it changes exactly when the widget does.
  const buildVersion = createHash("sha256").update(manifest).digest("base64url").slice(0, 12);
  const assets: Assets = { ...JSON.parse(manifest), buildVersion };
  const api = createApi(services, options);
  const app = new Hono({ strict: false });

  // First, so that a hit does no other work.
  app.use(menuCache(services));
  if (options.trustedProxies) app.use(watchForProxy(services, options.trustedProxies));
  app.use(async (c, next) => {
    await next();
    c.res.headers.set("X-Content-Type-Options", "nosniff");
  });
  app.use(underPartnerPath(services.db, app));
  const compressor = compress();
  app.use(async (c, next) => {
    await next();
    if (sharedFor(c.req.raw) === undefined) await compressor(c, async () => {});
  });
  app.get("/healthz", healthCheck(services.db));
  app.get("/version.json", (c) => c.json({ buildVersion }, 200, { "Cache-Control": "no-store" }));
  app.get(CATALOGUE_PATH, catalogueFile(services.db, assets));
  app.get("/assets/*", staticFiles(publicDir, "public, max-age=31536000, immutable"));
  app.get("/art/*", staticFiles(publicDir, "public, max-age=604800"));
  app.on(
    "GET",
    ["/embed.js", "/frameless.js"],
    staticFiles(publicDir, "public, max-age=300, stale-while-revalidate=86400"),
  );

  app.get("/coldframe-wordpress.zip", wordpressPlugin(options.distDir, services));
  app.get("/console/*", consolePage(options.distDir));

  for (const base of ["/api", FRAMELESS_BASE]) app.use(`${base}/*`, allowStoreSites(services.db));
  for (const base of API_BASES) app.route(base, api);
  app.route("/", createKioskPages(services, api, assets));
  app.route("/", crawlerFiles(services));
  app.route("/", createPages({ services, api, assets }));

  app.notFound((c) => refuse(c, { code: "not_found", error: "There is nothing at this address." }));
  app.onError((error, c) => {
    const failure = reportFailure(services, c.req.routePath, error);
    if (!c.req.header("Accept")?.includes("text/html")) return refuse(c, failure);
    return plainPage(
      c,
      inAskedLanguage(c, () => renderCrash(assets)),
      failure.code === "server_error" ? 500 : 503,
    );
  });
  return app;
}
