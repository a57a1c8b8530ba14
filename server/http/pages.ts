import { type Context, Hono } from "hono";
import {
  APP_MODE_PROFILES,
  type AppMode,
  FRAMELESS_BASE,
  HEADLESS_PARAMETERS,
} from "../../core/app-modes.ts";
import { publicOperator } from "../../core/model/operator-settings.ts";
import { isReservedPath } from "../../core/model/partner.ts";
import { isAllowedOrigin } from "../../core/rules/origins.ts";
import {
  type ApiAnswer,
  type Assets,
  framelessBoot,
  type PageSubject,
  renderNotFound,
  renderPage,
  renderStrayAddress,
} from "../../widget/app/server-entry.tsx";
import { hasMarket, isMarketPath, marketSubject, movedStorePath } from "../features/marketplace/subject.ts";
import { dropUnshownStock } from "../features/menu/shown-stock.ts";
import { loadOperatorSettings } from "../features/operator-settings/queries.ts";
import { findConfigAt } from "../features/partners/queries.ts";
import {
  groupSubject,
  headlessSubject,
  storeSubject,
  whiteLabelSubject,
} from "../features/partners/subjects.ts";
import { storeHomes } from "../features/seo/addresses.ts";
import { describePage } from "../features/seo/describe-page.ts";
import { pageCatalogue } from "../features/stores/catalogues.ts";
import { giveWay } from "../give-way.ts";
import { inLanguage } from "../language.ts";
import type { Services } from "../services.ts";
import { answerOf, refuse } from "./api.ts";
import { bareEmbed } from "./bare-embed.ts";
import { pageSharing, productsIn } from "./editions.ts";
import { shareAnswer, sharedFor } from "./menu-cache.ts";
import { pageHeaders } from "./page-headers.ts";
import { inAskedLanguage, plainPage } from "./plain-page.ts";

interface PagesSetup {
  services: Services;
  api: Hono;
  assets: Assets;
}

type FindSubject = (c: Context) => Promise<PageSubject | undefined>;

const NO_PARTNER = "Partner Config Not Found!";

/** Anything but a plain id is 0, which no record has. So each page has one address. */
function idIn(text: string | undefined): number {
  return /^[1-9]\d{0,14}$/.test(text ?? "") ? Number(text) : 0;
}

function partnerId(c: Context): number {
  return idIn(c.req.param("partnerId"));
}

/** The widget's pages, rendered from the same API answers that the browser would fetch. */
export function createPages({ services, api, assets }: PagesSetup): Hono {
  const { db, settings } = services;
  const answerTo = (call: Request | string): Promise<ApiAnswer> => answerOf(api, call);
  const serve = async (c: Context, subject: PageSubject | undefined, missing?: string): Promise<Response> => {
    if (!subject)
      return plainPage(
        c,
        inAskedLanguage(c, () => renderNotFound(assets, missing)),
        404,
      );
    const operator = publicOperator(await loadOperatorSettings(db));
    const url = new URL(c.req.url);
    const origin = subject.origin ?? settings.publicUrl;
    const calls: Request[] = [];
    const load = async (path: string): Promise<ApiAnswer> => {
      const call = new Request(url.origin + path);
      calls.push(call);
      const answer = await answerTo(call);
      if (sharedFor(call)) productsIn(answer.body).forEach(dropUnshownStock);
      return answer;
    };
    const homeOfStore = subject.store ? undefined : await storeHomes(services);
    const words = await pageCatalogue(db, subject.languages, c.req.query());
    const page = await inLanguage(words, () =>
      renderPage({ subject, operator, url, assets, load, words }, (answers) =>
        describePage({ subject, origin, url, homeOfStore }, answers),
      ),
    );
    if ("redirect" in page) return c.redirect(page.redirect);
    const owner = APP_MODE_PROFILES[subject.mode].isMarketplace ? "market" : subject.store?.id;
    if (owner && page.isPublic && page.status === 200)
      shareAnswer(c.req.raw, pageSharing(owner, calls.map(sharedFor)));
    await giveWay();
    return c.html(page.html, page.status, pageHeaders(subject, page));
  };

  /** Undefined leaves the address to another mode. */
  const hostedSubject: FindSubject = async (c) => {
    const { hostname, pathname } = new URL(c.req.url);
    const forDomain = await findConfigAt(db, hostname, pathname);
    // A config for a whole domain does not take the server's own addresses on it, but a chain needs `/stores`.
    const isTaken = !isReservedPath(pathname) || (forDomain?.operator_id && isMarketPath(pathname));
    const config = isTaken ? forDomain : await findConfigAt(db, "", pathname);
    return config && whiteLabelSubject(services, config);
  };

  /** The modes that have a prefix of their own. */
  const subjects: Partial<Record<AppMode, FindSubject>> = {
    embedded: async (c) =>
      (c.req.header("Sec-Fetch-Dest") === "document" ? await hostedSubject(c) : undefined) ??
      storeSubject(services, "embedded", partnerId(c)),
    bloom: (c) => storeSubject(services, "bloom", partnerId(c)),
    operatorEmbed: (c) => groupSubject(services, "operatorEmbed", partnerId(c)),
    brandEmbed: (c) => groupSubject(services, "brandEmbed", partnerId(c)),
    headless(c) {
      const store = c.req.query(HEADLESS_PARAMETERS.store);
      return store
        ? storeSubject(services, "headless", idIn(store))
        : headlessSubject(db, c.req.query(HEADLESS_PARAMETERS.host) ?? "");
    },
  };

  const pages = new Hono();
  for (const [appMode, find] of Object.entries(subjects)) {
    pages.get(`${APP_MODE_PROFILES[appMode as AppMode].prefix}/*`, async (c) => serve(c, await find(c)));
  }

  pages.get("/embed/*", bareEmbed(db));

  pages.get(`${FRAMELESS_BASE}${APP_MODE_PROFILES.framelessEmbed.prefix}/*`, async (c) => {
    const subject = await storeSubject(services, "framelessEmbed", partnerId(c));
    if (!subject) return refuse(c, { code: "store_not_found", error: "Store not found" });
    const origin = c.req.header("Origin");
    if (origin && !isAllowedOrigin(origin, subject.allowedOrigins)) {
      return refuse(c, { code: "forbidden", error: "This site is not among the store's allowed origins." });
    }
    const url = new URL(c.req.url);
    url.pathname = url.pathname.slice(FRAMELESS_BASE.length);
    const operator = publicOperator(await loadOperatorSettings(db));
    const words = await pageCatalogue(db, subject.languages, c.req.query());
    const boot = await inLanguage(words, () =>
      framelessBoot({ subject, operator, url, assets, load: answerTo, words }),
    );
    return c.json(boot, 200, {
      "Cache-Control": "no-cache",
    });
  });

  pages.get("*", async (c, next) => {
    const { hostname, pathname, search } = new URL(c.req.url);
    if (isReservedPath(pathname) && !isMarketPath(pathname)) return next();
    const hosted = await hostedSubject(c);
    const operator = await loadOperatorSettings(db);
    if (hosted || !(await hasMarket(services, operator, hostname))) return serve(c, hosted, NO_PARTNER);

    const market = await marketSubject(db, operator);
    const moved = movedStorePath(market, pathname);
    if (moved) {
      // A store may take an old slug back, so browsers must ask again.
      c.header("Cache-Control", "no-cache");
      return c.redirect(moved + search, 301);
    }
    const response = await serve(c, market, NO_PARTNER);
    if (response.status !== 404 || isMarketPath(pathname)) return response;
    return plainPage(
      c,
      inAskedLanguage(c, () => renderStrayAddress(assets, operator.name, NO_PARTNER)),
      404,
    );
  });
  return pages;
}
