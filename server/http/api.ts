import { type Context, Hono } from "hono";
import * as v from "valibot";
import { ERROR_STATUS, type ErrorBody } from "../../core/contract/errors.ts";
import { ROUTES } from "../features/routes.ts";
import type { Services } from "../services.ts";
import { ApiError } from "./api-error.ts";
import { spendRateLimit } from "./rate-limit.ts";
import { readRequest } from "./read-request.ts";
import type { Route } from "./route.ts";

export interface ApiOptions {
  /** Names the caller for rate limits; null switches them off. */
  clientAddress: ((context: Context) => string) | null;
}

/** Serves every endpoint of the contract, without a base path. */
export function createApi(services: Services, { clientAddress }: ApiOptions): Hono {
  const api = new Hono();

  for (const { endpoint, handle } of ROUTES.toSorted(literalPathsFirst)) {
    api.on(endpoint.method, endpoint.path, async (c) => {
      if (endpoint.rateLimit && clientAddress) {
        await spendRateLimit(services, endpoint.rateLimit, clientAddress(c));
      }
      const answer = await handle((await readRequest(endpoint, c)) as never, services);
      c.header("Cache-Control", "no-store");
      return endpoint.response ? c.json(v.parse(endpoint.response, answer) as object) : c.body(null, 204);
    });
  }

  api.notFound((c) => refuse(c, { code: "not_found", error: "There is nothing at this address." }));
  api.onError((error, c) => {
    if (error instanceof ApiError) return refuse(c, error.body);
    // The route's pattern, since a real path or query may hold a secret.
    services.log.error({ route: `${c.req.method} ${c.req.routePath}`, stack: error.stack }, "request failed");
    return refuse(c, { code: "server_error", error: "Server error has occurred" });
  });
  return api;
}

export function refuse(c: Context, body: ErrorBody): Response {
  c.header("Cache-Control", "no-store");
  if (body.code === "rate_limited") c.header("Retry-After", "60");
  return c.json(body, ERROR_STATUS[body.code]);
}

/** So that `/cart_products/unavailable` is never read as a product id. */
function literalPathsFirst(a: Route, b: Route): number {
  return a.endpoint.path.split(":").length - b.endpoint.path.split(":").length;
}
