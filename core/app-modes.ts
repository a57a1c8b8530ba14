export const APP_MODES = [
  "default",
  "embedded",
  "whiteLabel",
  "framelessEmbed",
  "operatorEmbed",
  "operatorSite",
  "brandEmbed",
  "headless",
  "bloom",
  "kiosk",
] as const;

export type AppMode = (typeof APP_MODES)[number];

export type CheckoutSection = "options" | "info" | "payments";

/** How one mode differs from the rest. Components read these and never compare mode names. */
export interface AppModeProfile {
  /** The path that this mode's routes sit under. */
  prefix: string;
  /** What comes before a store's own routes. Empty where the whole page is about one store. */
  storePath: "" | "/stores/:storeId" | "/stores/:storeId/:storeSlug";
  /** Which screens there are, beside the bag, the checkout and the receipt. */
  screens: "store" | "operator" | "brand" | "headless";
  /** Whether there is a site around the stores, with a home page, a location and screens of its own. */
  isMarketplace: boolean;
  /** False where the host owns the menu, so that nothing may link to one. */
  hasMenu: boolean;
  /** Whether a store's header offers search and categories. */
  hasMenuTools: boolean;
  /** Whether search engines may list the page under its own address, and not only as part of a host. */
  isIndexed: boolean;
  /** Guests may check out even where the store has switched that off, unless it enforces the switch. */
  alwaysAllowsGuests: boolean;
  /** False on a device that strangers share. */
  hasAccounts: boolean;
  /** A device in the store that strangers share: it orders for now, and keeps nothing of a shopper. */
  isShared: boolean;
  /** Whether sign-up asks about promotional emails. */
  offersPromotions: boolean;
  /** Where a sign-in page leads when its link names no place. */
  afterSignIn: string;
  /** How the app reaches the page around it. */
  hostBridge: "frame" | "page" | "none";
  /** The `loadingEvent` that tells a host the app is up. */
  loadedEvent: "embeddedAppLoaded" | "headlessAppLoaded";
  /** Which of a store's two settings says whether its reviews show. */
  reviewSwitch: "product_reviews_enabled" | "force_disable_reviews";
  opensBagAfterAdd: boolean;
  sendsProductAnalytics: boolean;
  checkoutSections: readonly CheckoutSection[];
  /** Whether the way back to the menu says that it stays in this store. */
  namesStoreOnReturn: boolean;
}

const EMBEDDED: AppModeProfile = {
  prefix: "/embed/stores/:partnerId",
  storePath: "",
  screens: "store",
  isMarketplace: false,
  hasMenu: true,
  hasMenuTools: true,
  isIndexed: false,
  alwaysAllowsGuests: false,
  hasAccounts: true,
  isShared: false,
  offersPromotions: false,
  afterSignIn: "/menu",
  hostBridge: "frame",
  loadedEvent: "embeddedAppLoaded",
  reviewSwitch: "product_reviews_enabled",
  opensBagAfterAdd: true,
  sendsProductAnalytics: true,
  checkoutSections: ["options", "info", "payments"],
  namesStoreOnReturn: false,
};

const OPERATOR: AppModeProfile = {
  ...EMBEDDED,
  prefix: "/operator_embed/operators/:partnerId",
  storePath: "/stores/:storeId",
  screens: "operator",
};

export const APP_MODE_PROFILES: Record<AppMode, AppModeProfile> = {
  default: {
    ...EMBEDDED,
    offersPromotions: true,
    afterSignIn: "/",
    reviewSwitch: "force_disable_reviews",
    prefix: "",
    storePath: "/stores/:storeId/:storeSlug",
    isMarketplace: true,
    hostBridge: "none",
    isIndexed: true,
  },
  embedded: EMBEDDED,
  whiteLabel: { ...EMBEDDED, hostBridge: "none", isIndexed: true },
  framelessEmbed: { ...EMBEDDED, hostBridge: "page" },
  operatorEmbed: OPERATOR,
  operatorSite: { ...OPERATOR, hostBridge: "none", isIndexed: true },
  brandEmbed: {
    ...EMBEDDED,
    prefix: "/brand_embed/brand_partners/:partnerId",
    storePath: "/stores/:storeId",
    screens: "brand",
    afterSignIn: "/profile",
    hasMenuTools: false,
  },
  headless: {
    ...EMBEDDED,
    prefix: "/headless",
    screens: "headless",
    hasMenu: false,
    hasMenuTools: false,
    alwaysAllowsGuests: true,
    loadedEvent: "headlessAppLoaded",
    opensBagAfterAdd: false,
  },
  bloom: {
    ...EMBEDDED,
    prefix: "/bloom/stores/:partnerId",
    opensBagAfterAdd: false,
    checkoutSections: ["info", "options", "payments"],
    namesStoreOnReturn: true,
  },
  kiosk: {
    ...EMBEDDED,
    prefix: "/stores/:partnerId/:name",
    hostBridge: "none",
    sendsProductAnalytics: false,
    hasAccounts: false,
    isShared: true,
    opensBagAfterAdd: false,
    checkoutSections: ["info", "payments"],
  },
};

/** The path that a mode's routes sit under for one store, operator or brand. */
export function prefixFor(appMode: AppMode, partnerId: number | string): string {
  return APP_MODE_PROFILES[appMode].prefix.replace(":partnerId", `${partnerId}`);
}

/** A headless page's path names no store, so its query says who may frame it. */
export const HEADLESS_PARAMETERS = { host: "forHost", store: "forStore" } as const;

/** Before a page's path, this asks for its data in place of its HTML. */
export const FRAMELESS_BASE = "/frameless";
