import { FILTERS, type Filter, type MenuQuery } from "../../../core/contract/products.ts";
import type { Cents, Currency } from "../../../core/model/money.ts";
import type { Weight } from "../../../core/model/weights.ts";
import { pageOf } from "../../db/paging.ts";
import type { Menu } from "./catalogs.ts";
import { applyFacets, type Facets, findCandidates, priceReader } from "./filters.ts";
import { FIELD, Hits } from "./hits.ts";
import type { Listing } from "./listing.ts";
import type { Scope } from "./menu-index.ts";
import { scopeOf } from "./menu-index.ts";
import { firstInOrder, lowestOf, valueReader } from "./sorting.ts";
import { requiredTerms, TextQuery } from "./text-search.ts";
import { weightsNamed } from "./words.ts";

const MOST_SHORTER_SEARCHES = 3;

/** One menu's listing of a product. */
export interface Located {
  scope: Scope;
  row: number;
}

export interface Found {
  shown: Located;
  /** Every listing of the product that matches. */
  listings: Located[];
  lowest: { amount: Cents; currency: Currency } | undefined;
}

export interface SearchResult {
  /** Those of the query's page. */
  found: Found[];
  total: number;
  facets: Facets;
  corrected_q: string | null;
  /** Those of the filter, or else those that the words name. */
  asked_weights: Weight[];
  ways_out: WaysOut | null;
}

/** What would give a search that found nothing some products. */
interface WaysOut {
  without: { filter: Filter; total: number }[];
  searches: { q: string; total: number }[];
}

const storeScopes = new WeakMap<readonly Listing[], Scope>();

/** `part` is the part of the menu to search, in its recommended order. */
export async function searchMenu(
  { index, byId }: Menu,
  part: readonly Listing[],
  query: MenuQuery,
): Promise<Omit<SearchResult, "found"> & { listings: Listing[] }> {
  const scope = storeScopes.get(part) ?? scopeOf(index, part);
  storeScopes.set(part, scope);
  const { found, ...outcome } = await searchMenus([scope], query);
  return { ...outcome, listings: found.flatMap(({ shown }) => byId.get(index.idAt(shown.row)) ?? []) };
}

/** Searches one menu, or several that share a lexicon. */
export async function searchMenus(scopes: readonly Scope[], query: MenuQuery): Promise<SearchResult> {
  const text = readText(scopes, query.q);
  const corrected_q = text?.corrected ?? null;
  const asked_weights = query.weight.length > 0 ? query.weight : weightsNamed(corrected_q ?? query.q);
  const outcome = await Hits.lend(scopes, async (hits) => {
    const readPrice = priceReader(query, asked_weights);
    await findCandidates(hits, query, text, valueReader(query.sort, readPrice));
    const facets = await applyFacets(hits, query);
    const priceOf = (hit: number): Cents | null =>
      readPrice(hits.scopeOf(hit).index, hits.rowOf(hit), hits.read(hit, FIELD.offers));
    const locate = (hit: number): Located => ({ scope: hits.scopeOf(hit), row: hits.rowOf(hit) });
    const ranked = await firstInOrder(hits, query.sort, query.page * query.per_page);
    const found = pageOf(ranked, query).map(({ shown, first }) => ({
      shown: locate(shown),
      listings: hits.chainFrom(first).map(locate),
      lowest: lowestOf(hits, first, priceOf),
    }));
    return { found, facets, total: hits.products };
  });
  const ways_out = outcome.total === 0 ? await waysOut(scopes, query, text) : null;
  return { ...outcome, corrected_q, asked_weights, ways_out };
}

function readText(scopes: readonly Scope[], q: string): TextQuery | undefined {
  return q.trim() === "" ? undefined : new TextQuery(scopes, q);
}

function count(scopes: readonly Scope[], query: MenuQuery, text?: TextQuery): Promise<number> {
  return Hits.lend(scopes, async (hits) => {
    await findCandidates(hits, query, text);
    await applyFacets(hits, query);
    return hits.products;
  });
}

/** Tries the query without each of its filters, and then each of its words alone. */
async function waysOut(scopes: readonly Scope[], query: MenuQuery, text?: TextQuery): Promise<WaysOut> {
  const ways: WaysOut = { without: [], searches: [] };
  for (const filter of FILTERS) {
    const cleared = withoutFilter(query, filter);
    const total = cleared ? await count(scopes, { ...query, ...cleared }, text) : 0;
    if (total > 0) ways.without.push({ filter, total });
  }
  const terms = [...new Set(requiredTerms(query.q).map(({ typed }) => typed))];
  if (terms.length < 2 || ways.without.length > 0) return ways;
  for (const term of terms.filter(({ length }) => length > 2)) {
    const alone = readText(scopes, term);
    const q = alone?.corrected ?? term;
    // A new first letter is a long shot, and it has already missed: "dream" is not "cream".
    const total = q[0] === term[0] ? await count(scopes, query, alone) : 0;
    if (total > 0 && ways.searches.push({ q, total }) === MOST_SHORTER_SEARCHES) break;
  }
  return ways;
}

/** Null when the query does not use the filter. */
function withoutFilter(query: MenuQuery, filter: Filter): Partial<MenuQuery> | null {
  if (filter !== "price" && filter !== "thc" && filter !== "cbd") {
    return query[filter].length > 0 ? { [filter]: [] } : null;
  }
  const [min, max] = [`min_${filter}`, `max_${filter}`] as const;
  return (query[min] ?? query[max]) === undefined ? null : { [min]: undefined, [max]: undefined };
}
