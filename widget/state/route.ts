import { atom, type WritableAtom } from "nanostores";
import { THEME_PARAMETER } from "../../sdk/protocol/handshake.ts";
import { $hostOptions, tellHost } from "../host/connection.ts";
import { saveScrollPosition, scrollToTop } from "../host/scrolling.ts";
import { page, profile } from "./page.ts";
import { PATHS, withoutSecrets } from "./paths.ts";
import { $isAddressWatched } from "./site-events.ts";

/** How the shopper came to the screen: `load` is the page's first, and `stay` only changed its state. */
export type Arrival = "load" | "forward" | "back" | "stay";

export interface Route {
  /** Under the page's prefix. */
  path: string;
  /** Without the question mark. */
  search: string;
  arrival: Arrival;
}

export interface NavigateOptions {
  replace?: boolean;
  /** Keeps scroll and focus where they are. */
  stay?: boolean;
}

/** Read once, when the page is made. They are no part of a route. */
const PAGE_PARAMETERS = [
  THEME_PARAMETER,
  "skipgate",
  "disableShopping",
  "forHost",
  "forStore",
  "language",
  "hostLanguage",
];

export const $route: WritableAtom<Route> = atom({ path: PATHS.menu, search: "", arrival: "load" });

export function parseRoute(text: string, arrival: Arrival): Route {
  const { pathname, searchParams } = new URL(`http://route${text}`);
  for (const name of PAGE_PARAMETERS) searchParams.delete(name);
  const path = pathname.replace(/\/+$/, "") || (profile().isMarketplace ? "/" : PATHS.menu);
  return { path, search: `${searchParams}`, arrival };
}

export function routeAt({ pathname, search }: URL | Location, arrival: Arrival): Route {
  return parseRoute(`${pathname.slice(page().prefix.length) || "/"}${search}`, arrival);
}

export function routeText({ path, search }: Pick<Route, "path" | "search"> = $route.get()): string {
  return search ? `${path}?${search}` : path;
}

export function navigate(to: string, { replace = false, stay = false }: NavigateOptions = {}): void {
  const next = parseRoute(to, stay ? "stay" : "forward");
  const action = replace || routeText(next) === routeText() ? "replace" : "push";
  if (action === "push") saveScrollPosition(routeText());
  writeAddress(next, action === "push" && !$hostOptions.get()?.hostKeepsHistory);
  show(next, action);
  if (!stay) scrollToTop();
}

/** Follows Back or Forward. */
export function returnTo(route: Route): void {
  // A host that keeps the history has saved its own position, before the browser moved it.
  saveScrollPosition(routeText(), !$hostOptions.get()?.hostKeepsHistory);
  writeAddress(route, false);
  show(route, "pop");
}

function show(route: Route, action: "push" | "replace" | "pop"): void {
  $route.set(route);
  tellHost("navigation", { path: withoutSecrets(routeText(route)), action });
}

/** Changes one of the page's own parameters, for a reload or a copied link. */
export function keepInAddress(name: string, value: string): void {
  writeAddress($route.get(), false, { [name]: value });
}

function writeAddress(route: Route, addsEntry: boolean, changes = {}): void {
  // Without a frame the address is the host's own, and the SDK writes it. A shared device keeps no history.
  if (profile().hostBridge === "page" || profile().isShared) return;
  // The page's own parameters stay, or a reload would lose its theme and its rules.
  const kept = [...new URLSearchParams(location.search)].filter(([name]) => PAGE_PARAMETERS.includes(name));
  const search = [route.search, `${new URLSearchParams({ ...Object.fromEntries(kept), ...changes })}`]
    .filter(Boolean)
    .join("&");
  const text = routeText({ ...route, search });
  try {
    history[addsEntry ? "pushState" : "replaceState"](
      null,
      "",
      page().prefix + ($isAddressWatched.get() ? withoutSecrets(text) : text),
    );
  } catch {
    // Safari refuses more than 100 changes in 10 seconds. The screen still follows.
  }
}
