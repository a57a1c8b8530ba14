/** Carries a kiosk's token to the API. Only this header makes a call a kiosk's. */
export const KIOSK_HEADER = "X-Kiosk-Token";

/** Carries it to the pages, whose addresses are the marketplace's too. */
export const KIOSK_COOKIE = "coldframe-kiosk";

/** Where the console keeps its session, which a new kiosk must end. */
export const CONSOLE_TOKEN_KEY = "coldframe.console.token";

/** How long a kiosk may go untouched before it starts afresh. */
export const IDLE_SECONDS = { min: 30, usual: 90, max: 1800 } as const;

export const KIOSK_PATHS = { setup: "/setup", landing: "/landing", thanks: "/thankyou" } as const;

export function kioskPrefix(store: { id: number; slug: string }): string {
  return `/stores/${store.id}/${encodeURIComponent(store.slug)}`;
}

/** Browsers keep a cookie for 400 days at most, so every page renews it. */
export function kioskCookie(token: string, isSecure: boolean): string {
  return `${KIOSK_COOKIE}=${token}; Path=/stores; Max-Age=${400 * 86_400}; SameSite=Lax${isSecure ? "; Secure" : ""}`;
}
