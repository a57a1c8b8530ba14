import { type Context, createContext, useContext } from "react";
import { APP_MODE_PROFILES, type AppMode, type AppModeProfile } from "../../core/app-modes.ts";
import type { PublicStore } from "../../core/contract/stores.ts";
import type { CustomerType } from "../../core/model/customer-type.ts";
import type { PublicOperator } from "../../core/model/operator-settings.ts";
import type { Branding } from "../../core/model/partner.ts";
import type { Licensed } from "../../core/rules/license.ts";
import type { MenuHome } from "../../core/rules/menu-home.ts";
import type { PageLanguages } from "../../core/words/languages.ts";
import { translated } from "../../core/words/t.ts";

/** What a page is about. The server decides it, and it holds for as long as the page lives. */
export interface Page {
  /** Named so on the wire: a cached `frameless.js` reads it from a newer server. */
  mode: AppMode;
  /** The path that every route sits under. */
  prefix: string;
  /** Names whose menu this is, in storage keys. */
  partner: string;
  /** The partner config that a white-label site is made from. Its mail leads back to that site. */
  configId?: number;
  /** Where the public finds this menu, if not here. */
  home?: MenuHome | null;
  /** The Google tag or container of a site of our own. */
  analyticsId?: string | null;
  /** Null where the route or the host picks the store. */
  store: PublicStore | null;
  /** The stores that the page may sell from. */
  storeIds: number[];
  /** Their slugs by id, where addresses have them. */
  slugs?: Record<string, string>;
  /** Whose name and links the page carries. */
  branding: Branding;
  /** Whoever runs the server. */
  operator: PublicOperator;
  /** The ages that the gate asks about: the highest among the page's stores, for each type that any serves. */
  minimumAges: Partial<Record<CustomerType, number>>;
  /** The stores that serve both patients and adults. */
  dualStoreIds: number[];
  /** What the law has a page say when it shows several stores. */
  licensed: Licensed[];
  warnings: string[];
  languages: PageLanguages;
  /** What comes before the server's own paths, when it is reached through a partner's path or from another origin. */
  serverBase: string;
  allowedOrigins: string[];
  /** The accent, unless the host's theme has one. */
  themeColor: string | null;
  /** The store's or the partner's own theme. A host's goes over it, key by key. */
  theme: object | null;
  /** What `/version.json` said when the page was made. */
  buildVersion: string;
  shoppingDisabled: boolean;
  skipAgeGate: boolean;
}

let current: Page | undefined;

/** The server sets it before each render. Renders are synchronous, so requests cannot mix. */
export function setPage(next: Page): void {
  current = next;
}

export function page(): Page {
  if (!current) throw new Error("The page has not been set");
  return current;
}

export function appMode(): AppMode {
  return page().mode;
}

export function profile(): AppModeProfile {
  return APP_MODE_PROFILES[appMode()];
}

export const ShopContext: Context<PublicStore | null> = createContext<PublicStore | null>(null);

/** The store whose menu is on screen. */
export function useShop(): PublicStore {
  const store = useContext(ShopContext);
  if (!store) throw new Error("This screen needs a store");
  return store;
}

export function cashBackName(): string {
  return translated(page().operator.cash_back_name);
}

export function canShopAt(store: PublicStore): boolean {
  return !store.hide_prices && !page().shoppingDisabled;
}
