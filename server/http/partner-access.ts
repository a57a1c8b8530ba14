import type { Hono, MiddlewareHandler } from "hono";
import { cors } from "hono/cors";
import { isReservedPath } from "../../core/model/partner.ts";
import type { Db } from "../db/tables.ts";
import { findConfigAt } from "../features/partners/queries.ts";
import { storesAllowing } from "../features/stores/all-stores.ts";

const STAFF_PATH = /^\/api(\/v\d)?\/staff(\/|$)/;
const SERVER_PATH = /^\/((api|assets|art)\/|version\.json$)/;
const PREFLIGHT_SECONDS = 600;

/** Lets the sites that stores allow call the shoppers' API. It never takes cookies, so this lends them no session. */
export function allowStoreSites(db: Db): MiddlewareHandler {
  const crossSite = cors({
    origin: async (origin, c) =>
      !STAFF_PATH.test(c.req.path) && (await storesAllowing(db, origin)).length > 0 ? origin : null,
    allowHeaders: ["Content-Type", "Authorization"],
    exposeHeaders: ["Retry-After", "Authorization"],
    maxAge: PREFLIGHT_SECONDS,
  });
  return async (c, next) => {
    if (c.req.header("Origin") && c.req.header("Sec-Fetch-Site") !== "same-origin") return crossSite(c, next);
    // The frame's own calls skip that middleware, which copies every answer through a stream.
    await next();
    c.res.headers.append("Vary", "Origin");
  };
}

/** A shop's proxy forwards one path, so the API and the built files are served under that path too. */
export function underPartnerPath(db: Db, app: Hono): MiddlewareHandler {
  return async (c, next) => {
    const url = new URL(c.req.url);
    if (isReservedPath(url.pathname) || !/\/((api|assets|art)\/|version\.json$)/.test(url.pathname))
      return next();
    const config = await findConfigAt(db, url.hostname, url.pathname);
    // With no path to take off, the same request would come round again for ever.
    if (!config?.path) return next();
    url.pathname = url.pathname.slice(config.path.length);
    return SERVER_PATH.test(url.pathname) ? app.fetch(new Request(url, c.req.raw), c.env) : next();
  };
}
