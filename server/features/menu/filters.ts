import { FACETS, type Facet, type MenuQuery } from "../../../core/contract/products.ts";
import { isKind, isLineage } from "../../../core/model/kinds.ts";
import type { Cents } from "../../../core/model/money.ts";
import type { Weight } from "../../../core/model/weights.ts";
import { WEIGHTS } from "../../../core/model/weights.ts";
import { giveWay } from "../../give-way.ts";
import { alphabet } from "./alphabet.ts";
import { FIELD, type Hits, NONE } from "./hits.ts";
import type { Profile } from "./lexicon.ts";
import { bitOf, Lexicon } from "./lexicon.ts";
import { bitsWhere, type MenuIndex } from "./menu-index.ts";
import type { TextQuery } from "./text-search.ts";

export type Facets = Record<Facet, { value: string; count: number }[]>;

/** Of some offers of a row. */
export type Reader<T> = (index: MenuIndex, row: number, offers: number) => T;

export const PRODUCTS_A_TURN = 256;

/** Adds the listings that the words and the ranges leave. */
export async function findCandidates(
  hits: Hits,
  query: MenuQuery,
  text?: TextQuery,
  sortValue?: Reader<number>,
): Promise<void> {
  const { collection, min_price, max_price, min_thc, max_thc, min_cbd, max_cbd } = query;
  const { fields } = hits;
  const hasPriceRange = (min_price ?? max_price) !== undefined;
  for (const [at, scope] of hits.scopes.entries()) {
    const { key, profile, thc, cbd, reduced } = scope.index.columns;
    const { starts, items: prices } = scope.index.lists.prices;
    // Under 1, and in the order of the stores' ids.
    const storesTurn = Math.log2(scope.index.storeId) / 64;
    const consider = (row: number, score: number): void => {
      let offers = scope.forSale[row] as number;
      // A price range picks weights, so that "an eighth under $30" is not met by a cheap gram. So does the sale row.
      if (collection === "sale") offers &= reduced[row] as number;
      for (let bit = 0; hasPriceRange && offers >> bit; bit++)
        if (!isWithin(prices, (starts[row] as number) + bit, min_price, max_price)) offers &= ~(1 << bit);
      if (offers === 0 || !isWithin(thc, row, min_thc, max_thc) || !isWithin(cbd, row, min_cbd, max_cbd))
        return;
      const hit = hits.add((key[row] as number) | 0);
      fields[hit + FIELD.scope] = at;
      fields[hit + FIELD.row] = row;
      fields[hit + FIELD.profile] = profile[row] as number;
      fields[hit + FIELD.offers] = offers;
      fields[hit + FIELD.value] = sortValue ? sortValue(scope.index, row, offers) : 0;
      fields[hit + FIELD.score] = score;
      fields[hit + FIELD.turn] = (scope.ranks[row] as number) + storesTurn;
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
  const sale = hits.scopes[0]?.index.sale ?? 0;
  /** Counts what these offers of a listing stand for, and says whether they meet every facet. */
  const meets = (hit: number, profile: Profile, offers: number, product: number): boolean => {
    let length = 0;
    for (const value of profile.values) values[length++] = value;
    for (let bit = 0; offers >> bit; bit++)
      if ((offers >> bit) & 1) values[length++] = profile.weights[bit] as number;
    if (offers & profile.reduced) values[length++] = sale;

    let failed = narrowing;
    for (let at = 0; failed && at < length; at++) failed &= ~(chosen[values[at] as number] as number);
    for (let at = 0; at < length; at++) {
      const value = values[at] as number;
      if ((failed !== 0 && failed !== bits[value]) || lastCounted[value] === product) continue;
      lastCounted[value] = product;
      if ((counts[value] as number)++ === 0)
        spellings.set(value, hits.scopeOf(hit).index.spellings.get(value) ?? "");
    }
    return failed === 0;
  };

  let matches = 0;
  for (let product = 0; product < hits.products; product++) {
    let kept = NONE;
    // Most of a product's listings are alike, and are judged as the one before.
    let judged = -1;
    let isMet = false;
    for (let hit = hits.first[product] as number, next = NONE; hit !== NONE; hit = next) {
      next = hits.after(hit);
      const offers = hits.read(hit, FIELD.offers) | 0;
      const number = hits.read(hit, FIELD.profile) | 0;
      if (judged !== number * 2 ** WEIGHTS.length + offers) {
        judged = number * 2 ** WEIGHTS.length + offers;
        const profile = lexicon.profiles[number] as Profile;
        // Each part must meet the filters by itself, so that "an eighth on sale" is not met by a reduced ounce.
        const reduced = picksWeights ? offers & profile.reduced : 0;
        const isMetOnSale = reduced !== 0 && meets(hit, profile, reduced, product);
        isMet = (reduced !== offers && meets(hit, profile, offers ^ reduced, product)) || isMetOnSale;
      }
      if (!isMet) continue;
      hits.fields[hit + FIELD.next] = kept;
      kept = hit;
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
export function priceReader(query: MenuQuery, weights: readonly Weight[]): Reader<Cents | null> {
  const wantsSale = query.deals.includes("sale");
  return (index, row, inRange) => {
    let offers = inRange;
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
