import { type Context, Hono } from "hono";
import { publicOperator } from "../../core/model/operator-settings.ts";
import { isReservedPath } from "../../core/model/partner.ts";
import { type AppMode, FRAMELESS_BASE, HEADLESS_PARAMETERS, MODES } from "../../core/modes.ts";
import { isAllowedOrigin } from "../../core/rules/origins.ts";
import {
  type ApiAnswer,
  type Assets,
  framelessBoot,
  type PageSubject,
  renderNotFound,
  renderPage,
} from "../../widget/app/server-entry.tsx";
import type { Db } from "../db/tables.ts";
import { loadOperatorSettings } from "../features/operator-settings/queries.ts";
import type { StoreOrigins } from "../features/partners/origins.ts";
import { findConfigAt } from "../features/partners/queries.ts";
import {
  groupSubject,
  headlessSubject,
  storeSubject,
  whiteLabelSubject,
} from "../features/partners/subjects.ts";
import { refuse } from "./api.ts";
import { pageHeaders } from "./page-headers.ts";

interface PagesSetup {
  db: Db;
  origins: StoreOrigins;
  api: Hono;
  assets: Assets;
}

type FindSubject = (c: Context) => Promise<PageSubject | undefined>;

/** Anything but a plain id is 0, which no record has. So each page has one address. */
function idIn(text: string | undefined): number {
  return /^[1-9]\d{0,14}$/.test(text ?? "") ? Number(text) : 0;
}

function partnerId(c: Context): number {
  return idIn(c.req.param("partnerId"));
}

/** The widget's pages, rendered from the same API answers that the browser would fetch. */
export function createPages({ db, origins, api, assets }: PagesSetup): Hono {
  const load = async (path: string): Promise<ApiAnswer> => {
    const response = await api.request(path);
    return { status: response.status, body: await response.json() };
  };
  const serve = async (c: Context, subject: PageSubject | undefined, missing: string): Promise<Response> => {
    if (!subject) return c.html(renderNotFound(assets, missing), 404);
    const operator = publicOperator(await loadOperatorSettings(db));
    const page = await renderPage({ subject, operator, url: new URL(c.req.url), assets, load });
    if ("redirect" in page) return c.redirect(page.redirect);
    return c.html(page.html, page.status, pageHeaders(subject, page.inlineStyles));
  };

  /** Undefined leaves the address to another mode. */
  const hostedSubject: FindSubject = async (c) => {
    const { hostname, pathname } = new URL(c.req.url);
    const isReserved = isReservedPath(pathname);
    // A config for a whole domain does not take the server's own addresses on it.
    const config = await findConfigAt(db, isReserved ? "" : hostname, pathname);
    return config && whiteLabelSubject(db, config);
  };

  /** The modes that have a prefix of their own. */
  const subjects: Partial<Record<AppMode, FindSubject>> = {
    embedded: async (c) =>
      (c.req.header("Sec-Fetch-Dest") === "document" ? await hostedSubject(c) : undefined) ??
      storeSubject(db, "embedded", partnerId(c)),
    bloom: (c) => storeSubject(db, "bloom", partnerId(c)),
    operatorEmbed: (c) => groupSubject(db, "operatorEmbed", partnerId(c)),
    brandEmbed: (c) => groupSubject(db, "brandEmbed", partnerId(c)),
    headless(c) {
      const store = c.req.query(HEADLESS_PARAMETERS.store);
      return store
        ? storeSubject(db, "headless", idIn(store))
        : headlessSubject(origins, c.req.query(HEADLESS_PARAMETERS.host) ?? "");
    },
  };

  const pages = new Hono();
  for (const [mode, find] of Object.entries(subjects)) {
    pages.get(`${MODES[mode as AppMode].prefix}/*`, async (c) => serve(c, await find(c), "Menu not found"));
  }

  pages.get(`${FRAMELESS_BASE}${MODES.framelessEmbed.prefix}/*`, async (c) => {
    const subject = await storeSubject(db, "framelessEmbed", partnerId(c));
    if (!subject) return refuse(c, { code: "store_not_found", error: "Store not found" });
    const origin = c.req.header("Origin");
    if (origin && !isAllowedOrigin(origin, subject.allowedOrigins)) {
      return refuse(c, { code: "forbidden", error: "This site is not among the store's allowed origins." });
    }
    const url = new URL(c.req.url);
    url.pathname = url.pathname.slice(FRAMELESS_BASE.length);
    const operator = publicOperator(await loadOperatorSettings(db));
    return c.json(await framelessBoot({ subject, operator, url, assets, load }), 200, {
      "Cache-Control": "no-cache",
    });
  });

  pages.get("*", async (c, next) =>
    isReservedPath(c.req.path) ? next() : serve(c, await hostedSubject(c), "Partner Config Not Found!"),
  );
  return pages;
}
