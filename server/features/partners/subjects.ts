import * as v from "valibot";
import { type AppMode, prefixFor } from "../../../core/app-modes.ts";
import { PublicStore } from "../../../core/contract/stores.ts";
import { AnalyticsId } from "../../../core/model/fields.ts";
import { hostedPath, type PartnerConfig } from "../../../core/model/partner.ts";
import type { Store } from "../../../core/model/store.ts";
import { hostHome } from "../../../core/rules/menu-home.ts";
import { t } from "../../../core/words/t.ts";
import type { PageSubject } from "../../../widget/app/server-entry.tsx";
import { ApiError } from "../../api-error.ts";
import type { Db } from "../../db/tables.ts";
import type { Services } from "../../services.ts";
import { storesAllowing } from "../stores/all-stores.ts";
import { pageLanguages } from "../stores/catalogues.ts";
import { presentStore } from "../stores/present.ts";
import { findStore, loadStores } from "../stores/queries.ts";
import { loadHomes, originOf } from "../stores/site-address.ts";
import { pageRules } from "./page-rules.ts";
import { findPartner } from "./queries.ts";

/** Works out whom a page is about, for each mode. Undefined means that there is nobody. */

export function about(appMode: AppMode, id: number | string, name: string, stores: Store[]): PageSubject {
  return {
    mode: appMode,
    prefix: prefixFor(appMode, id),
    partner: `${id}`,
    store: null,
    storeIds: stores.map((store) => store.id),
    branding: { name, logo_url: null, home_url: null, links: [] },
    ...pageRules(stores),
    languages: pageLanguages(stores),
    serverBase: "",
    allowedOrigins: [...new Set(stores.flatMap((store) => store.allowed_origins))],
    themeColor: null,
    theme: null,
  };
}

type Setting = Pick<Services, "db" | "settings">;

export async function storeSubject(
  { db, settings }: Setting,
  appMode: AppMode,
  id: number,
): Promise<PageSubject | undefined> {
  const store = await findStore(db, id);
  return (
    store && {
      ...about(appMode, id, store.name, [store]),
      store: v.parse(PublicStore, presentStore(store)),
      home: (await loadHomes(db, settings.publicUrl)).ofStore(store),
      customCss: store.custom_css,
      themeColor: store.custom_theme_color,
      theme: {
        ...(store.custom_navigation_color && { navigationColor: store.custom_navigation_color }),
        ...store.theme,
      },
    }
  );
}

const GROUP_TABLES = {
  operatorEmbed: "operators",
  operatorSite: "operators",
  brandEmbed: "brand_partners",
} as const;

export async function groupSubject(
  { db, settings }: Setting,
  appMode: keyof typeof GROUP_TABLES,
  id: number,
): Promise<PageSubject | undefined> {
  const group = await findPartner(db, GROUP_TABLES[appMode], id);
  if (!group) return undefined;
  const subject = about(appMode, id, group.name, await loadStores(db, group.store_ids));
  return {
    ...subject,
    branding: { ...subject.branding, logo_url: group.logo_url },
    home:
      appMode === "brandEmbed"
        ? group.menu_url === null
          ? null
          : hostHome(group.menu_url)
        : (await loadHomes(db, settings.publicUrl)).ofOperator(group),
    allowedOrigins: group.allowed_origins,
    themeColor: group.theme_color,
  };
}

/** A page that was opened before a store left its group still lists it. */
export async function checkStoreInGroup(
  db: Db,
  store: Store,
  appMode: AppMode,
  partnerId: number,
): Promise<void> {
  if (!(appMode in GROUP_TABLES)) return;
  const group = await findPartner(db, GROUP_TABLES[appMode as keyof typeof GROUP_TABLES], partnerId);
  if (group && (group.store_ids?.includes(store.id) ?? true)) return;
  throw new ApiError(
    "shopping_disabled",
    t("{store} no longer takes orders on this site.", { store: store.name }),
  );
}

/** The host's claim only picks the stores. Their own origins then decide who may frame the page. */
export async function headlessSubject(db: Db, host: string): Promise<PageSubject> {
  return about("headless", host, "Checkout", await storesAllowing(db, host));
}

/** The set-up page before a store is chosen. */
export function kioskSetupSubject(): PageSubject {
  return { ...about("kiosk", 0, "Kiosk", []), prefix: "" };
}

export async function whiteLabelSubject(
  setting: Setting,
  config: PartnerConfig,
): Promise<PageSubject | undefined> {
  const subject = config.operator_id
    ? await groupSubject(setting, "operatorSite", config.operator_id)
    : await storeSubject(setting, "whiteLabel", config.store_id ?? 0);
  const { name, logo_url, home_url, links } = config;
  return (
    subject && {
      ...subject,
      configId: config.id,
      prefix: hostedPath(config),
      origin: originOf(config, setting.settings.publicUrl),
      // Of several sites, none is a copy of another.
      home: subject.home?.isHost ? subject.home : null,
      analyticsId: config.analytics_id ?? storesTag(subject, config),
      branding: {
        name: name ?? subject.branding.name,
        logo_url: logo_url ?? subject.branding.logo_url,
        home_url,
        links,
      },
      serverBase: config.path,
      allowedOrigins: config.allowed_origins,
      theme: { ...subject.theme, ...config.theme },
    }
  );
}

/** A Tag Manager container can read the origin's storage, so a store's own runs only on a domain of its own. */
function storesTag({ store }: PageSubject, { domain }: PartnerConfig): string | null {
  const { enabled, provider_id } = store?.analytics_integration ?? {};
  const id = v.safeParse(AnalyticsId, provider_id);
  return enabled && id.success && (domain || !id.output.startsWith("GTM")) ? id.output : null;
}
