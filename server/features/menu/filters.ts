import { FACETS, type Facet, type MenuQuery } from "../../../core/contract/products.ts";
import { isKind, isLineage } from "../../../core/model/kinds.ts";
import type { Cents } from "../../../core/model/money.ts";
import type { Weight } from "../../../core/model/weights.ts";
import { giveWay } from "../../give-way.ts";
import { alphabet } from "./alphabet.ts";
import { type Hits, NONE } from "./hits.ts";
import { bitOf, Lexicon } from "./lexicon.ts";
import { bitsWhere, type MenuIndex } from "./menu-index.ts";
import type { TextQuery } from "./text-search.ts";

export type Facets = Record<Facet, { value: string; count: number }[]>;

export const PRODUCTS_A_TURN = 2048;

/** Adds the listings that the words and the ranges leave. */
export async function findCandidates(hits: Hits, query: MenuQuery, text?: TextQuery): Promise<void> {
  const { collection, min_price, max_price, min_thc, max_thc, min_cbd, max_cbd } = query;
  const hasPriceRange = (min_price ?? max_price) !== undefined;
  for (const [at, scope] of hits.scopes.entries()) {
    const { key, thc, cbd, reduced } = scope.index.columns;
    const { starts, items: prices } = scope.index.lists.prices;
    const consider = (row: number, score: number): void => {
      let offers = scope.forSale[row] as number;
      // A price range picks weights, so that "an eighth under $30" is not met by a cheap gram. So does the sale row.
      if (collection === "sale") offers &= reduced[row] as number;
      for (let bit = 0; hasPriceRange && offers >> bit; bit++)
        if (!isWithin(prices, (starts[row] as number) + bit, min_price, max_price)) offers &= ~(1 << bit);
      if (offers !== 0 && isWithin(thc, row, min_thc, max_thc) && isWithin(cbd, row, min_cbd, max_cbd))
        hits.add(at, row, key[row] as number, score, offers);
    };
    if (text) text.forEachMatch(scope, consider);
    else for (let row = 0; row < scope.forSale.length; row++) consider(row, 0);
    await giveWay();
  }
}

/**
 * Leaves in `hits` the listings that meet the facets. A facet's counts are of products, and ignore its own
 * choice, so that they say what another value would give.
 */
export async function applyFacets(hits: Hits, query: MenuQuery): Promise<Facets> {
  const lexicon = hits.scopes[0]?.index.lexicon ?? new Lexicon();
  const wanted = {
    ...query,
    kind: [...query.kind, ...query.category.filter(isKind)],
    category: query.category.filter(isLineage),
  };
  const narrowing = FACETS.reduce(
    (bits, facet) => (wanted[facet].length > 0 ? bits | bitOf(facet) : bits),
    0,
  );
  const picksWeights = query.weight.length > 0 || query.deals.includes("sale");
  // By facet value.
  const column = (): Int32Array => new Int32Array(lexicon.values.length);
  const [bits, chosen, counts, lastCounted] = [column(), column(), column(), column().fill(-1)];
  for (const { id, bit } of lexicon.values) bits[id] = bit;
  for (const facet of FACETS)
    for (const text of wanted[facet]) chosen[lexicon.findValue(facet, text)?.id ?? -1] = bitOf(facet);

  const spellings = new Map<number, string>();
  const values: number[] = [];
  /** Counts what these offers of a listing stand for, and says whether they meet every facet. */
  const meets = (index: MenuIndex, row: number, offers: number, product: number): boolean => {
    const { values: own, weights } = index.lists;
    let length = 0;
    for (let at = own.starts[row] as number; at < (own.starts[row + 1] as number); at++)
      values[length++] = (own.items[at] as number) | 0;
    for (let bit = 0; offers >> bit; bit++)
      if ((offers >> bit) & 1)
        values[length++] = (weights.items[(weights.starts[row] as number) + bit] as number) | 0;
    if (offers & (index.columns.reduced[row] as number)) values[length++] = index.sale;

    let failed = narrowing;
    for (let at = 0; failed && at < length; at++) failed &= ~(chosen[values[at] as number] as number);
    for (let at = 0; at < length; at++) {
      const value = values[at] as number;
      if ((failed !== 0 && failed !== bits[value]) || lastCounted[value] === product) continue;
      lastCounted[value] = product;
      if ((counts[value] as number)++ === 0) spellings.set(value, index.spellings.get(value) ?? "");
    }
    return failed === 0;
  };

  let matches = 0;
  for (let product = 0; product < hits.products; product++) {
    let kept = NONE;
    for (let hit = hits.first[product] as number, next = NONE; hit !== NONE; hit = next) {
      next = hits.after(hit);
      const { index } = hits.scopeOf(hit);
      const row = hits.rowOf(hit);
      const offers = hits.offers[hit] as number;
      // Each part must meet the filters by itself, so that "an eighth on sale" is not met by a reduced ounce.
      const reduced = picksWeights ? offers & (index.columns.reduced[row] as number) : 0;
      const isMetOnSale = reduced !== 0 && meets(index, row, reduced, product);
      const isMetOtherwise = reduced !== offers && meets(index, row, offers ^ reduced, product);
      if (!isMetOnSale && !isMetOtherwise) continue;
      hits.next[hit] = kept;
      kept = hit;
      if (hit % PRODUCTS_A_TURN === 0) await giveWay();
    }
    if (kept !== NONE) hits.first[matches++] = kept;
    if (product % PRODUCTS_A_TURN === 0) await giveWay();
  }
  hits.products = matches;

  const countsOf = (facet: Facet): Facets[Facet] =>
    [...spellings]
      .filter(([id]) => bits[id] === bitOf(facet))
      .map(([id, value]) => ({ value, count: counts[id] ?? 0 }))
      .sort((a, b) => alphabet.compare(a.value, b.value));
  return Object.fromEntries(FACETS.map((facet) => [facet, countsOf(facet)])) as Facets;
}

/** A listing's lowest: among `weights`, and then among those on sale if the query asks for that. */
export function priceReader(
  hits: Hits,
  query: MenuQuery,
  weights: readonly Weight[],
): (hit: number) => Cents | null {
  const wantsSale = query.deals.includes("sale");
  return (hit) => {
    const { index } = hits.scopeOf(hit);
    const row = hits.rowOf(hit);
    let offers = hits.offers[hit] as number;
    if (weights.length > 0)
      offers = offers & bitsWhere(index.offersAt(row), ({ weight }) => weights.includes(weight)) || offers;
    if (wantsSale) offers = offers & (index.columns.reduced[row] as number) || offers;
    return index.lowestPriceAt(row, offers);
  };
}

function isWithin(
  column: Float64Array,
  at: number,
  min: number | undefined,
  max: number | undefined,
): boolean {
  return (
    (min === undefined || (column[at] as number) >= min) &&
    (max === undefined || (column[at] as number) <= max)
  );
}
