import { LEGAL_PAGES, LEGAL_TITLES } from "../../../core/model/legal.ts";
import { type OperatorSettings, publicOperator } from "../../../core/model/operator-settings.ts";
import type { PageSubject } from "../../../widget/app/server-entry.tsx";
import type { Db } from "../../db/tables.ts";
import { asWritten } from "../../language.ts";
import type { Services } from "../../services.ts";
import { findConfigAt } from "../partners/queries.ts";
import { about } from "../partners/subjects.ts";
import { listedStores, slugOf } from "./listed-stores.ts";

const OWN_SEGMENTS = ["stores", "products", "menu", "categories", "brands", "dispensaries", ...LEGAL_PAGES];

const STORE_SCREEN = /^(menu|about|reviews|products|specials|categories|collections)$/;

/** Any other address that has no page may have been meant for a partner. */
export function isMarketPath(pathname: string): boolean {
  return OWN_SEGMENTS.includes(pathname.split("/")[1] ?? "");
}

/** A domain that is neither ours nor a partner's was pointed here by mistake, and gets no marketplace. */
export function isOwnHost(hostname: string, publicUrl: string): boolean {
  return ["localhost", "127.0.0.1", "[::1]", new URL(publicUrl).hostname].includes(hostname);
}

/** Whether this domain shows the marketplace. A white-label site that has the whole domain leaves it none. */
export async function hasMarket(
  { db, settings }: Services,
  operator: OperatorSettings,
  hostname: string,
): Promise<boolean> {
  return (
    operator.marketplace_enabled &&
    isOwnHost(hostname, settings.publicUrl) &&
    !(await findConfigAt(db, hostname, "/"))
  );
}

export async function marketSubject(db: Db, settings: OperatorSettings): Promise<PageSubject> {
  const stores = await listedStores(db);
  const subject = about("default", "", settings.name, stores);
  // In English, which the widget translates as it does a partner's own links.
  const links = [
    { label: "Dispensaries", url: "/dispensaries" },
    { label: "Directory", url: "/directory" },
    ...publicOperator(settings).legal_pages.map((page) => ({
      label: asWritten(() => LEGAL_TITLES[page]),
      url: `/${page}`,
    })),
    ...(settings.support_email ? [{ label: "Contact us", url: `mailto:${settings.support_email}` }] : []),
  ];
  return {
    ...subject,
    slugs: Object.fromEntries(stores.map((store) => [store.id, slugOf(store)])),
    branding: { ...subject.branding, links },
    allowedOrigins: [],
    analyticsId: settings.marketplace_analytics_id,
    theme: { colorScheme: "auto" },
  };
}

/** Where a store's page is, when the address has an old slug or none. */
export function movedStorePath({ slugs }: PageSubject, pathname: string): string | undefined {
  const [, id = "", given = "", rest = ""] = /^\/stores\/(\d+)(?:\/([^/]*))?(.*)$/.exec(pathname) ?? [];
  const slug = slugs?.[id];
  if (!slug || given === slug) return undefined;
  return `/stores/${id}/${slug}${STORE_SCREEN.test(given) ? `/${given}${rest}` : rest || "/menu"}`;
}
