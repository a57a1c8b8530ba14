import { prefixFor } from "../../../core/app-modes.ts";
import type { Operator, PartnerConfig } from "../../../core/model/partner.ts";
import { hostedPath } from "../../../core/model/partner.ts";
import type { Store } from "../../../core/model/store.ts";
import type { MenuHome } from "../../../core/rules/menu-home.ts";
import { hostHome, ownHome } from "../../../core/rules/menu-home.ts";
import { storedPartners } from "../../db/stored/settings.ts";
import type { Db } from "../../db/tables.ts";

/** The origin that a white-label site is known by. Behind a proxy the request cannot say which scheme it has. */
export function originOf({ domain }: PartnerConfig, publicUrl: string): string {
  if (!domain) return publicUrl;
  const { protocol, port } = new URL(publicUrl);
  return `${protocol}//${domain}${port && `:${port}`}`;
}

/** False for a config that only dresses the store's embed address. */
export function hasOwnAddress({ domain, path }: PartnerConfig): boolean {
  return Boolean(domain || path);
}

type Named = Pick<Store, "id" | "menu_url">;

export interface Homes {
  /** Its `menu_url`, else its operator's, else a white-label site of either. */
  ofStore: (store: Named) => MenuHome | null;
  ofOperator: (operator: Named) => MenuHome | null;
  /**
   * A site that this server draws for a store: the config asked for, else the usual one. Only the server's owner
   * writes configs, so a caller can pick among them but never name a host.
   */
  siteOf: (storeId: number, configId?: number | null) => string;
}

export async function loadHomes(db: Db, publicUrl: string): Promise<Homes> {
  const rowsOf = (table: "operators" | "partner_configs"): Promise<{ settings: string }[]> =>
    db.selectFrom(table).select("settings").orderBy("id").execute();
  const operators = (await rowsOf("operators")).map((row) => storedPartners.operators.read(row.settings));
  const configs = (await rowsOf("partner_configs"))
    .map((row) => storedPartners.partner_configs.read(row.settings))
    .sort((a, b) => Number(!a.domain) - Number(!b.domain));
  const chainsOf = (storeId: number): Operator[] => operators.filter((it) => it.store_ids.includes(storeId));
  const sitesOf = (storeId: number): PartnerConfig[] => [
    ...configs.filter((it) => it.store_id === storeId),
    ...configs.filter((it) => chainsOf(storeId).some(({ id }) => id === it.operator_id)),
  ];
  const urlOf = (config: PartnerConfig): string => originOf(config, publicUrl) + hostedPath(config);

  return {
    ofStore({ id, menu_url }) {
      if (menu_url) return hostHome(menu_url);
      const under = `/stores/${id}`;
      const chainPage = chainsOf(id).find((it) => it.menu_url)?.menu_url;
      if (chainPage) return hostHome(chainPage, under);
      const site = sitesOf(id).find(hasOwnAddress);
      return site ? ownHome(urlOf(site), site.operator_id ? under : "") : null;
    },
    ofOperator({ id, menu_url }) {
      if (menu_url) return hostHome(menu_url);
      const site = configs.find((it) => it.operator_id === id);
      return site ? ownHome(urlOf(site)) : null;
    },
    siteOf(storeId, configId) {
      const sites = sitesOf(storeId);
      const site = sites.find(({ id }) => id === configId) ?? sites.find(hasOwnAddress);
      return site ? urlOf(site) : publicUrl + prefixFor("whiteLabel", storeId);
    },
  };
}
