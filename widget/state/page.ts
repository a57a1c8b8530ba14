import { type Context, createContext, useContext } from "react";
import type { PublicStore } from "../../core/contract/stores.ts";
import { type AppMode, MODES, type ModeProfile } from "../../core/modes.ts";

/** What a page is about. The server decides it, and it holds for as long as the page lives. */
export interface Page {
  mode: AppMode;
  /** The path that every route sits under. */
  prefix: string;
  /** Names whose menu this is, in storage keys. */
  partner: string;
  store: PublicStore;
  allowedOrigins: string[];
  /** The accent, unless the host's theme has one. */
  themeColor: string | null;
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

export function profile(): ModeProfile {
  return MODES[page().mode];
}

export const ShopContext: Context<PublicStore | null> = createContext<PublicStore | null>(null);

/** The store whose menu is on screen. */
export function useShop(): PublicStore {
  const store = useContext(ShopContext);
  if (!store) throw new Error("This screen needs a store");
  return store;
}

export function canShopAt(store: PublicStore): boolean {
  return !store.hide_prices && !page().shoppingDisabled;
}
