import { type Context, Hono } from "hono";
import { getCookie } from "hono/cookie";
import { prefixFor } from "../../core/app-modes.ts";
import { KIOSK_COOKIE, KIOSK_HEADER, KIOSK_PATHS, kioskCookie, kioskPrefix } from "../../core/model/kiosk.ts";
import { publicOperator } from "../../core/model/operator-settings.ts";
import { type ApiAnswer, type Assets, type PageSubject, renderPage } from "../../widget/app/server-entry.tsx";
import { findKiosk } from "../features/kiosk/devices.ts";
import { loadOperatorSettings } from "../features/operator-settings/queries.ts";
import { kioskSetupSubject, storeSubject } from "../features/partners/subjects.ts";
import { pageCatalogue } from "../features/stores/catalogues.ts";
import { inLanguage } from "../language.ts";
import type { Services } from "../services.ts";
import { answerOf } from "./api.ts";
import { pageHeaders } from "./page-headers.ts";

const KIOSK_ONLY = /^\/(setup|landing|thankyou|cart\/[^/]+\/thankyou)$/;

/** A kiosk's addresses are the marketplace's, so these take only a device that holds a kiosk's cookie. */
export function createKioskPages({ db, settings }: Services, api: Hono, assets: Assets): Hono {
  const serve = async (c: Context, subject: PageSubject, token?: string): Promise<Response> => {
    const load = (path: string): Promise<ApiAnswer> =>
      answerOf(
        api,
        new Request(new URL(path, c.req.url), { headers: token ? { [KIOSK_HEADER]: token } : {} }),
      );
    const operator = publicOperator(await loadOperatorSettings(db));
    const words = await pageCatalogue(db, subject.languages, c.req.query());
    const page = await inLanguage(words, () =>
      renderPage({ subject, operator, url: new URL(c.req.url), assets, load, words }),
    );
    if ("redirect" in page) return c.redirect(page.redirect);
    return c.html(page.html, page.status, {
      ...pageHeaders(subject, page),
      "Cache-Control": "no-store",
      ...(token && { "Set-Cookie": kioskCookie(token, settings.publicUrl.startsWith("https:")) }),
    });
  };

  const pages = new Hono();
  pages.get(KIOSK_PATHS.setup, (c) => serve(c, kioskSetupSubject()));
  pages.get(`${prefixFor("kiosk", ":id{[1-9][0-9]{0,14}}")}/*`, async (c, next) => {
    const [, , id, name, ...rest] = new URL(c.req.url).pathname.replace(/\/$/, "").split("/");
    const route = `/${rest.join("/")}`;
    const token = getCookie(c, KIOSK_COOKIE);
    if (!token && !KIOSK_ONLY.test(route)) return next();
    const found = await storeSubject({ db, settings }, "kiosk", Number(id));
    if (!found?.store) return next();

    const subject = { ...found, prefix: `/stores/${id}/${name}`, allowedOrigins: [] };
    if (route === KIOSK_PATHS.setup) return serve(c, subject);
    const kiosk = token ? await findKiosk(db, token) : undefined;
    if (kiosk?.store_id === found.store.id) {
      return route === "/" ? c.redirect(subject.prefix + KIOSK_PATHS.landing) : serve(c, subject, token);
    }
    if (!KIOSK_ONLY.test(route)) return next();
    return c.redirect(kioskPrefix(found.store) + KIOSK_PATHS.setup);
  });
  return pages;
}
