import type { HostMessages } from "../protocol/to-host.ts";
import type { Options } from "../types.ts";
import { isPartOf, routeIn, type Slot, withRoute } from "./address.ts";
import { watchRouter } from "./router.ts";

const DEFAULT_NAME = "coldframe";

/** Names that embeds on this page are using. */
const taken = new Set<string>();

export interface DeepLinks {
  isOn: boolean;
  /** Each route is a page of the site's. */
  ownsPath: boolean;
  /** Of the order whose mail led here. */
  mailedLanguage: string | undefined;
  /** Where the menu is, or should start. */
  route: () => string;
  /** Follows the menu. */
  record: (navigation: HostMessages["navigation"]) => void;
}

interface DeepLinksSetup {
  options: Options;
  key: string;
  /** The route that needs no mention in the address. */
  home: string;
  /** The address has changed to another route. `route()` is still the one that is being left. */
  onPop: (route: string) => Promise<unknown>;
  signal: AbortSignal;
}

/** A mail's link has the order in its fragment. That is its key, so it leaves the address at once. */
function takeMailedRoute(): string | null {
  const slot: Slot = { part: "hash", name: DEFAULT_NAME };
  const route = routeIn(location.href, slot);
  if (!route || !/^\/(reservation_receipt|profile\/reservations)\/./.test(route)) return null;
  writeAddress("replace", withRoute(location.href, slot, null));
  return route;
}

function writeAddress(action: "push" | "replace", address: string): void {
  try {
    // The page's router keeps its own things in the state.
    const { history } = window;
    history[`${action}State`](history.state, "", address);
  } catch {
    // A sandboxed or `srcdoc` page may not change its address.
  }
}

/** Mirrors the menu's route in the page's address. The page's history then serves them both. */
export function createDeepLinks({ options, key, home, onPop, signal }: DeepLinksSetup): DeepLinks {
  const { deepLinks, partnerPath, block, mode } = options;
  // A frameless menu keeps its partner path itself.
  const isOn = deepLinks !== "off" && !block && !(mode === "framelessEmbed" && partnerPath !== undefined);
  const base =
    partnerPath ?? (deepLinks === "path" ? /^\/[^/]*(\/$)?/.exec(location.pathname)?.[0] : undefined);
  const name = options.routeParam ?? (taken.has(DEFAULT_NAME) ? `${DEFAULT_NAME}-${key}` : DEFAULT_NAME);
  const slot: Slot =
    base === undefined
      ? { part: deepLinks === "hash" ? "hash" : "search", name }
      : { part: "pathname", name: base };
  const addressed = (): string | null => routeIn(location.href, slot);
  const [mailed, mailedLanguage] = ((!block && takeMailedRoute()) || "").split("?language=");
  let current = mailed || (isOn && addressed()) || home;

  // An address without a route means the first screen only if the menu has been at it. Any other is the
  // page's own doing: a jump to an anchor, a router that tidies the address, or the way to another page.
  const homes = new Set<string>();
  const addressFor = (route: string | null): string => withRoute(location.href, slot, route);
  const noteHome = (): unknown => homes.add(addressFor(null));
  let popsUnderWay = 0;
  const follow = (): void => {
    const route =
      addressed() ??
      ([...homes].some((it) => isPartOf(slot.part === "pathname" ? location.href : addressFor(null), it)) &&
        home);
    if (!route || route === current) return;
    popsUnderWay++;
    const settle = (): number => popsUnderWay--;
    onPop(route).then(settle, settle);
    current = route;
  };

  if (isOn) {
    noteHome();
    taken.add(name);
    signal.addEventListener("abort", () => taken.delete(name));
    addEventListener("popstate", follow, { signal });
    watchRouter(follow, signal);
  }

  return {
    isOn,
    ownsPath: isOn && base !== undefined,
    mailedLanguage,
    route: () => current,
    record({ path, action }): void {
      // Until the menu has caught up with the address, what it says is about a screen that has been left.
      if (popsUnderWay > 0) return;
      current = path;
      if (!isOn || action === "pop" || path === (addressed() ?? (action === "replace" && home))) return;
      noteHome();
      writeAddress(action, addressFor(path === home ? null : path));
    },
  };
}
