export const APP_MODES = [
  "default",
  "embedded",
  "whiteLabel",
  "framelessEmbed",
  "operatorEmbed",
  "brandEmbed",
  "headless",
  "bloom",
  "kiosk",
] as const;

export type AppMode = (typeof APP_MODES)[number];

export type CheckoutSection = "options" | "info" | "payments";

/** How one mode differs from the rest. Components read these and never compare mode names. */
export interface ModeProfile {
  /** The path that this mode's routes sit under. */
  prefix: string;
  /** How the app reaches the page around it. */
  hostBridge: "frame" | "page" | "none";
  /** The `loadingEvent` that tells a host the app is up. */
  loadedEvent: "embeddedAppLoaded" | "headlessAppLoaded";
  opensBagAfterAdd: boolean;
  sendsProductAnalytics: boolean;
  checkoutSections: readonly CheckoutSection[];
  wording: { continueShopping: string };
}

const EMBEDDED: ModeProfile = {
  prefix: "/embed/stores/:partnerId",
  hostBridge: "frame",
  loadedEvent: "embeddedAppLoaded",
  opensBagAfterAdd: true,
  sendsProductAnalytics: true,
  checkoutSections: ["options", "info", "payments"],
  wording: { continueShopping: "Continue shopping" },
};

export const MODES: Record<AppMode, ModeProfile> = {
  default: { ...EMBEDDED, prefix: "", hostBridge: "none" },
  embedded: EMBEDDED,
  whiteLabel: { ...EMBEDDED, hostBridge: "none" },
  framelessEmbed: { ...EMBEDDED, hostBridge: "page" },
  operatorEmbed: { ...EMBEDDED, prefix: "/operator_embed/operators/:partnerId" },
  brandEmbed: { ...EMBEDDED, prefix: "/brand_embed/brand_partners/:partnerId" },
  headless: { ...EMBEDDED, prefix: "/headless", loadedEvent: "headlessAppLoaded", opensBagAfterAdd: false },
  bloom: {
    ...EMBEDDED,
    opensBagAfterAdd: false,
    checkoutSections: ["info", "options", "payments"],
    wording: { continueShopping: "Keep shopping this store" },
  },
  kiosk: {
    ...EMBEDDED,
    prefix: "/stores/:partnerId/:name",
    hostBridge: "none",
    sendsProductAnalytics: false,
  },
};
