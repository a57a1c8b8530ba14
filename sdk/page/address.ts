import { isRoute } from "../protocol/route.ts";

/** Where in the page's address the route is kept. */
export interface Slot {
  part: "search" | "hash";
  name: string;
}

// Split by hand, because URLSearchParams would re-spell the page's own parameters.
function pairs(url: URL, { part }: Slot): string[] {
  return url[part].slice(1).split("&").filter(Boolean);
}

export function routeIn(href: string, slot: Slot): string | null {
  const route = new URLSearchParams(pairs(new URL(href), slot).join("&")).get(slot.name);
  return isRoute(route) ? route : null;
}

/** The address with the route in its slot, or without one for null. Everything else stays as it is. */
export function withRoute(href: string, slot: Slot, route: string | null): string {
  const url = new URL(href);
  const kept = pairs(url, slot).filter((pair) => !pair.startsWith(`${slot.name}=`));
  if (route) kept.push(`${slot.name}=${encodeURIComponent(route).replaceAll("%2F", "/")}`);
  url[slot.part] = kept.join("&");
  return url.href;
}

/** Whether `href` is `whole`, or that without its hash or some parameters, such as a campaign's. */
export function isPartOf(href: string, whole: string): boolean {
  const [part, all] = [new URL(href), new URL(whole)];
  return (
    part.pathname === all.pathname &&
    (!part.hash || part.hash === all.hash) &&
    [...part.searchParams].every(([name, value]) => all.searchParams.getAll(name).includes(value))
  );
}

/** A shop's links lead to its own page, and may carry a promo code or switch a test on. */
export function bagParametersIn(search: string): Record<string, string> {
  return Object.fromEntries(
    [...new URLSearchParams(search)].filter(([name]) => /^(promo_code$|test:)/.test(name)),
  );
}
