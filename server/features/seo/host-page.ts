import type { Seo } from "../../../core/contract/seo.ts";
import { publicOperator } from "../../../core/model/operator-settings.ts";
import type { MenuHome } from "../../../core/rules/menu-home.ts";
import { addressAt, hostHome, ownHome } from "../../../core/rules/menu-home.ts";
import { withQuery } from "../../../core/words/catalogue.ts";
import { t } from "../../../core/words/t.ts";
import type { PageSubject } from "../../../widget/app/server-entry.tsx";
import { type ApiAnswer, renderRoute, shortDescription } from "../../../widget/app/server-entry.tsx";
import type { Services } from "../../services.ts";
import { isListed } from "../marketplace/listed-stores.ts";
import { loadOperatorSettings } from "../operator-settings/queries.ts";
import { requireStore } from "../stores/queries.ts";
import { marketHome } from "./addresses.ts";
import { describePage } from "./describe-page.ts";
import { plainHtml } from "./plain-html.ts";
import { SCHEMA_ORG } from "./structured-data.ts";

/** Whose menu a host shows. */
export interface HostedMenu {
  subject: PageSubject;
  /** Where its links lead. */
  links: MenuHome;
  /** Where search engines should list it, if anywhere. */
  canonical: MenuHome | null;
}

/** `menu_url` outranks the asking page, which may be a staging site. */
export async function hostedMenu(
  { db, settings: { publicUrl } }: Services,
  subject: PageSubject,
  pageUrl: string | undefined,
): Promise<HostedMenu> {
  const { home, store } = subject;
  const asking = pageUrl ? hostHome(pageUrl) : null;
  const isInMarket = store && isListed(await requireStore(db, store.id), await loadOperatorSettings(db));
  const named = home?.isHost && !home.under ? home : null;
  const canonical =
    (named && asking && standsForItself(asking, named, subject) ? asking : named) ??
    asking ??
    home ??
    (isInMarket ? marketHome(store, publicUrl) : null);
  return {
    subject,
    canonical,
    links: asking ?? canonical ?? ownHome(publicUrl + subject.prefix),
  };
}

/** The named page knows best how it takes a route, and the same site may have a page for each language. */
function standsForItself(asking: MenuHome, named: MenuHome, { languages }: PageSubject): boolean {
  const pageOf = (home: MenuHome): string => addressAt(home, "/menu").replace(/\/$/, "");
  if (pageOf(asking) === pageOf(named)) return true;
  return languages.offered.length > 1 && new URL(asking.url).origin === new URL(named.url).origin;
}

const UNLISTED = {
  status: 200,
  indexable: false,
  description: "",
  canonical_route: null,
  canonical_url: null,
  image_url: null,
  json_ld: null,
  html: "",
} as const;

/** What a host prints for one route, drawn by the same screens as the frame. */
export async function hostPage(
  services: Services,
  { subject, links, canonical }: HostedMenu,
  route: string,
  load: (path: string) => Promise<ApiAnswer>,
): Promise<Seo> {
  const origin = services.settings.publicUrl;
  const operator = publicOperator(await loadOperatorSettings(services.db));
  const page = { subject: { ...subject, home: links, serverBase: origin }, operator };
  const { url, markup, meta, status, answers } = await renderRoute({ ...page, load }, route);
  const asPatient = (path: string): Promise<ApiAnswer> => load(withQuery(path, "customer_type=medical"));
  // The host must show the frame, in which a patient sees it. Guests and search engines are told nothing.
  if (status === 404 && (await renderRoute({ ...page, load: asPatient }, route)).status === 200)
    return { ...UNLISTED, title: subject.store?.name ?? t("Menu") };
  const tags =
    status === 200
      ? describePage({ subject: { ...subject, home: canonical ?? links }, origin, url }, answers)
      : null;
  const [thing, ...more] = tags?.jsonLd["@graph"] ?? [];
  return {
    status,
    indexable: tags !== null,
    title: meta.title,
    description: shortDescription(meta.description || tags?.description) ?? "",
    canonical_route: tags?.route ?? null,
    canonical_url: (canonical && tags?.canonical) ?? null,
    image_url: tags?.image ?? null,
    json_ld: tags && (more.length > 0 ? tags.jsonLd : { "@context": SCHEMA_ORG, ...thing }),
    html: tags || status === 404 ? plainHtml(markup) : "",
  };
}
