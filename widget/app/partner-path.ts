import { HOME_ROUTE, isRoute } from "../../sdk/protocol/route.ts";
import type { HostMessages } from "../../sdk/protocol/to-host.ts";
import { withoutSecrets } from "../state/paths.ts";
import { $route, parseRoute, returnTo, routeText } from "../state/route.ts";

/** The route that the host's address names below `partnerPath`, if it names one. */
export function routeUnder(partnerPath: string | undefined): string | null {
  const { pathname, search } = location;
  if (partnerPath === undefined || !pathname.startsWith(`${partnerPath}/`)) return null;
  const path = pathname.slice(partnerPath.length);
  return path !== "/" && isRoute(path + search) ? path + search : null;
}

/** Keeps the route in the host's own path, as in /order/menu/flower. Returns how to record a navigation. */
export function followPartnerPath(
  partnerPath: string,
  signal: AbortSignal,
): (navigation: HostMessages["navigation"]) => void {
  const firstPath = location.pathname;
  const home = routeUnder(partnerPath) ? HOME_ROUTE : routeText();
  const addressed = (): string | null =>
    routeUnder(partnerPath) ??
    ([firstPath, partnerPath, `${partnerPath}/`].includes(location.pathname) ? home : null);
  const isShown = (route: string): boolean =>
    routeText(parseRoute(route, "back")) === withoutSecrets(routeText($route.get()));

  const onPop = (): void => {
    const route = addressed();
    // Any other address belongs to the host's own router.
    if (route && !isShown(route)) returnTo(parseRoute(route, "back"));
  };
  addEventListener("popstate", onPop, { signal });

  return ({ path, action }) => {
    const route = addressed();
    if (action === "pop" || (route && routeText(parseRoute(route, "back")) === path)) return;
    try {
      // The host's router keeps its own things in the state.
      history[action === "push" ? "pushState" : "replaceState"](history.state, "", partnerPath + path);
    } catch {
      // Safari refuses more than 100 changes in 10 seconds. The screen still follows.
    }
  };
}
