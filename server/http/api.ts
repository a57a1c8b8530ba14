import { Readable } from "node:stream";
import { type Context, Hono } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import * as v from "valibot";
import { type Download, type Endpoint, RATE_LIMITS } from "../../core/contract/endpoint.ts";
import { ERROR_STATUS, type ErrorBody } from "../../core/contract/errors.ts";
import { checkout } from "../../core/contract/reservations.ts";
import { expectsOtherContract } from "../../core/contract/version.ts";
import { KIOSK_HEADER } from "../../core/model/kiosk.ts";
import { t } from "../../core/words/t.ts";
import type { ApiAnswer } from "../../widget/app/server-entry.tsx";
import { bankWebhook } from "../api/bank-webhook.ts";
import { consentPages } from "../api/consent-pages.ts";
import { popupPages } from "../api/popup-pages.ts";
import type { Route } from "../api/route.ts";
import { ROUTES } from "../api/routes.ts";
import { ApiError } from "../api-error.ts";
import { admitShopper } from "../features/accounts/sessions.ts";
import { spendRateLimit } from "../features/auth/rate-limit.ts";
import { admitKiosk } from "../features/kiosk/devices.ts";
import { askedCatalogue } from "../features/stores/catalogues.ts";
import { giveWay, goFirst } from "../give-way.ts";
import { inLanguage } from "../language.ts";
import type { Services } from "../services.ts";
import { admitStaff } from "./admit-staff.ts";
import { answerOnce } from "./answer-once.ts";
import { sharingOf } from "./editions.ts";
import { reportFailure } from "./failure.ts";
import { shareAnswer } from "./menu-cache.ts";
import { readRequest } from "./read-request.ts";

export interface ApiOptions {
  /** Names the caller for rate limits; null switches them off. */
  clientAddress: ((context: Context) => string) | null;
}

/** Serves every endpoint of the contract, without a base path. */
export function createApi(services: Services, { clientAddress }: ApiOptions): Hono {
  const api = new Hono();
  const spendLimit = async (c: Context, limit: Endpoint["rateLimit"]): Promise<void> => {
    if (limit && clientAddress)
      await spendRateLimit(services, `${limit} ${clientAddress(c)}`, RATE_LIMITS[limit]);
  };
  const read = (path: string): Promise<ApiAnswer> => answerOf(api, path);
  api.use(async (c, next) => {
    // A page's own calls keep its language, and staff read English.
    if (!c.req.query("language") || /\/(staff|managers)\//.test(c.req.path)) return next();
    return inLanguage(await askedCatalogue(services.db, (name) => c.req.query(name)), next);
  });
  api.use(async (c, next) => {
    if (!expectsOtherContract(c.req.header("Accept"))) return next();
    return refuse(c, { code: "stale_client", error: t("This page is out of date. Please reload it.") });
  });
  api.route(
    "/auth",
    popupPages(services, (c) => spendLimit(c, "sign_in")),
  );

  api.route(
    "/consents",
    consentPages(services, (c) => spendLimit(c, "account")),
  );

  api.route(
    "/",
    bankWebhook(services, (c) => spendLimit(c, "staff")),
  );

  for (const { endpoint, handle } of ROUTES.toSorted(literalPathsFirst)) {
    const serve = async (c: Context): Promise<Response> => {
      await spendLimit(c, endpoint.rateLimit);
      const shopper = await admitShopper(services, endpoint, c.req.header("Authorization"));
      const caller = await admitStaff(
        services,
        endpoint.access,
        c.req.header("Authorization"),
        c.req.param("store_id"),
      );
      const kiosk = await admitKiosk(services.db, c.req.header(KIOSK_HEADER));
      const served = withMenusFor(services, kiosk !== null, c);
      const request = await readRequest(endpoint, c);
      if (endpoint.emailLimit && clientAddress) {
        const { email } = request.body as { email: string };
        await spendRateLimit(services, `${endpoint.path} ${email}`, endpoint.emailLimit);
      }
      const address = endpoint.rateLimit && clientAddress ? clientAddress(c) : null;
      const run = (): Promise<unknown> =>
        handle({ ...request, caller, shopper, kiosk, address, read } as never, served);
      const answer = await (caller ? answerOnce(services, endpoint, c, run) : run());
      if (!shopper && !kiosk)
        shareAnswer(
          c.req.raw,
          sharingOf(endpoint, Number(c.req.param("id")), answer, served.catalogs, c.env === IN_A_PAGE),
        );
      if (c.env === IN_A_PAGE) await giveWay();
      return respond(c, endpoint, answer);
    };
    api.on(endpoint.method, endpoint.path, endpoint === checkout ? (c) => goFirst(serve(c)) : serve);
  }

  api.notFound((c) => refuse(c, { code: "not_found", error: "There is nothing at this address." }));
  api.onError((error, c) => {
    if (error instanceof ApiError) return refuse(c, error.body);
    return refuse(c, reportFailure(services, `${c.req.method} ${c.req.routePath}`, error));
  });
  return api;
}

const IN_A_PAGE = {};

/** For drawing a page, which takes many steps, so others get their turn between them. */
export async function answerOf(api: Hono, call: Request | string): Promise<ApiAnswer> {
  await giveWay();
  const response = await api.request(call, undefined, IN_A_PAGE);
  const answer = { status: response.status, body: await response.json() };
  await giveWay();
  return answer;
}

/** A patient says so in the address, so that no cache can hand their prices to anyone else. */
function withMenusFor(services: Services, isKiosk: boolean, c: Context): Services {
  const isPatient = (c.req.query("customer_type") ?? c.req.query("store_type")) === "medical";
  if (!isKiosk && !isPatient) return services;
  const catalogs = isKiosk ? services.catalogs.forKiosks() : services.catalogs;
  return { ...services, catalogs: isPatient ? catalogs.forPatients() : catalogs };
}

function respond(c: Context, endpoint: Endpoint, answer: unknown): Response {
  c.header("Cache-Control", "no-store");
  if (endpoint.startsSession) c.header("Authorization", `Bearer ${(answer as { token: string }).token}`);
  if (endpoint.response) {
    const text = JSON.stringify(v.parse(endpoint.response, answer));
    // The length tells the compressor to leave small answers alone.
    const headers = { "Content-Type": "application/json", "Content-Length": `${Buffer.byteLength(text)}` };
    return c.body(text, endpoint.status ?? 200, headers);
  }
  if (!endpoint.download) return c.body(null, 204);

  const { content, contentType, filename, cacheControl } = answer as Download;
  c.header("Content-Type", contentType);
  // Whatever a file holds, it never runs as a page of this origin.
  c.header("Content-Security-Policy", "sandbox; default-src 'none'");
  if (filename) c.header("Content-Disposition", `attachment; filename="${filename}"`);
  if (cacheControl) c.header("Cache-Control", cacheControl);
  if (typeof content === "string" || content instanceof Uint8Array)
    return c.body(content as string | Uint8Array<ArrayBuffer>);
  return c.body(Readable.toWeb(Readable.from(content, { objectMode: false })) as ReadableStream);
}

export function refuse(c: Context, body: ErrorBody): Response {
  c.header("Cache-Control", "no-store");
  if (body.code === "rate_limited") c.header("Retry-After", "60");
  if (body.code === "unauthorized") c.header("WWW-Authenticate", "Bearer");
  return c.json(body, ERROR_STATUS[body.code] as ContentfulStatusCode);
}

/** So that `/cart_products/unavailable` is never read as a product id. */
function literalPathsFirst(a: Route, b: Route): number {
  return a.endpoint.path.split(":").length - b.endpoint.path.split(":").length;
}
