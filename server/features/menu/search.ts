import { FILTERS, type Filter, type MenuQuery } from "../../../core/contract/products.ts";
import type { Weight } from "../../../core/model/weights.ts";
import { type Filtered, filterListings, type KeyOf, lowestPrice } from "./filters.ts";
import type { Listing } from "./listing.ts";
import { sortListings } from "./sorting.ts";
import { inOrderOfScore, requiredTerms, scoreText } from "./text-search.ts";
import { weightsNamed } from "./words.ts";

const MOST_SHORTER_SEARCHES = 3;

export interface SearchResult {
  listings: Listing[];
  total: number;
  facets: Filtered["facets"];
  corrected: string | null;
  /** Those of the filter, or else those that the words name. */
  weights: Weight[];
}

/** What would give a search that found nothing some products. */
export interface WaysOut {
  without: { filter: Filter; total: number }[];
  searches: { q: string; total: number }[];
}

/** `scope` is the part of `all` to search, in its recommended order. */
export function searchMenu(
  all: Listing[],
  query: MenuQuery,
  scope: Listing[] = all,
  keyOf?: KeyOf,
): SearchResult {
  const { matches, facets, corrected } = find(all, query, scope, keyOf);
  const start = (query.page - 1) * query.per_page;
  const weights = query.weight.length > 0 ? query.weight : weightsNamed(corrected ?? query.q);
  const sorted = sortListings(matches, query.sort, all, (listing) => lowestPrice(listing, query, weights));
  return {
    listings: sorted.slice(start, start + query.per_page),
    total: matches.length,
    facets,
    corrected,
    weights,
  };
}

function find(
  all: Listing[],
  query: MenuQuery,
  scope: Listing[],
  keyOf?: KeyOf,
): Filtered & { corrected: string | null } {
  if (query.q.trim() === "") return { ...filterListings(scope, query, all, keyOf), corrected: null };
  const { scores, corrected } = scoreText(all, query.q);
  return { ...filterListings(inOrderOfScore(scope, scores), query, all, keyOf), corrected };
}

/** Tries the query without each of its filters, and then each of its words alone. */
export function waysOut(all: Listing[], query: MenuQuery, scope: Listing[], keyOf?: KeyOf): WaysOut {
  const totalWith = (changes: Partial<MenuQuery>): number => {
    const { matches } = find(all, { ...query, ...changes }, scope);
    return keyOf ? new Set(matches.map(keyOf)).size : matches.length;
  };
  const without = FILTERS.flatMap((filter) => {
    const cleared = withoutFilter(query, filter);
    const total = cleared ? totalWith(cleared) : 0;
    return total > 0 ? { filter, total } : [];
  });
  const terms = [...new Set(requiredTerms(query.q).map(({ typed }) => typed))];
  const searches = (terms.length > 1 && without.length === 0 ? terms : [])
    .filter((term) => term.length > 2)
    .flatMap((term) => {
      const q = scoreText(all, term).corrected ?? term;
      // A new first letter is a long shot, and it has already missed: "dream" is not "cream".
      const total = q[0] === term[0] ? totalWith({ q: term }) : 0;
      return total > 0 ? { q, total } : [];
    });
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
