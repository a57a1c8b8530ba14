import { FILTERS, type Filter, type MenuQuery } from "../../../core/contract/products.ts";
import { type Filtered, filterListings, lowestPrice } from "./filters.ts";
import type { Listing } from "./listing.ts";
import { sortListings } from "./sorting.ts";
import { inOrderOfScore, requiredTerms, scoreText } from "./text-search.ts";

const MOST_SHORTER_SEARCHES = 3;

export interface SearchResult {
  listings: Listing[];
  total: number;
  facets: Filtered["facets"];
  corrected: string | null;
}

/** What would give a search that found nothing some products. */
export interface WaysOut {
  without: { filter: Filter; total: number }[];
  searches: { q: string; total: number }[];
}

/** `scope` is the part of `all` to search, in its recommended order. */
export function searchMenu(all: Listing[], query: MenuQuery, scope: Listing[] = all): SearchResult {
  const { matches, facets, corrected } = find(all, query, scope);
  const start = (query.page - 1) * query.per_page;
  const sorted = sortListings(matches, query.sort, all, (listing) => lowestPrice(listing, query));
  return { listings: sorted.slice(start, start + query.per_page), total: matches.length, facets, corrected };
}

function find(all: Listing[], query: MenuQuery, scope: Listing[]): Filtered & { corrected: string | null } {
  if (query.q.trim() === "") return { ...filterListings(scope, query, all), corrected: null };
  const { scores, corrected } = scoreText(all, query.q);
  return { ...filterListings(inOrderOfScore(scope, scores), query, all), corrected };
}

/** Tries the query without each of its filters, and then each of its words alone. */
export function waysOut(all: Listing[], query: MenuQuery, scope: Listing[]): WaysOut {
  const totalWith = (changes: Partial<MenuQuery>): number =>
    find(all, { ...query, ...changes }, scope).matches.length;
  const without = FILTERS.flatMap((filter) => {
    const cleared = withoutFilter(query, filter);
    const total = cleared ? totalWith(cleared) : 0;
    return total > 0 ? { filter, total } : [];
  });
  const terms = [...new Set(requiredTerms(query.q).map(({ typed }) => typed))];
  const searches = (terms.length > 1 && without.length === 0 ? terms : [])
    .filter((term) => term.length > 2)
    .map((term) => ({ q: scoreText(all, term).corrected ?? term, total: totalWith({ q: term }) }))
    .filter(({ total }) => total > 0);
  return { without, searches: searches.slice(0, MOST_SHORTER_SEARCHES) };
}

/** Null when the query does not use the filter. */
function withoutFilter(query: MenuQuery, filter: Filter): Partial<MenuQuery> | null {
  if (filter !== "price" && filter !== "thc" && filter !== "cbd") {
    return query[filter].length > 0 ? { [filter]: [] } : null;
  }
  const [min, max] = [`min_${filter}`, `max_${filter}`] as const;
  return (query[min] ?? query[max]) === undefined ? null : { [min]: undefined, [max]: undefined };
}
