import { $route, routeText } from "../../state/route.ts";

export const PAGE_SIZE = 24;
export const MAX_QUERY_LENGTH = 100;
const MAX_PAGE = 10_000;

/** Any of these turns the menu's rows into a listing. */
const LISTING_KEY =
  /(^|&)(q|kind|category|brand|root_subtype|weight|effects|deals|m(in|ax)_(price|thc|cbd)|sort|view|page|special_id)=[^&]/;

/** The new values of some keys of the query string. */
export type SearchChanges = Record<string, string[]>;

/** `page` is the last page shown. */
export function readSearch(search: string): { q: string; page: number } {
  const given = new URLSearchParams(search.replaceAll("%00", ""));
  const page = Number(given.get("page"));
  return {
    q: given.get("q")?.trim().slice(0, MAX_QUERY_LENGTH) ?? "",
    page: Number.isInteger(page) && page > 1 ? Math.min(page, MAX_PAGE) : 1,
  };
}

export function isSearching(search: string): boolean {
  return LISTING_KEY.test(search);
}

/** Any change but a new page starts from the first page. */
export function searchWith(search: string, changes: SearchChanges): string {
  const next = new URLSearchParams(search);
  for (const [key, values] of Object.entries({ page: [], ...changes })) {
    next.delete(key);
    for (const value of values) next.append(key, value);
  }
  return `${next}`;
}

/** The current route with these keys changed. */
export function routeWith(changes: SearchChanges): string {
  const { path, search } = $route.get();
  return routeText({ path, search: searchWith(search, changes) });
}
