import { FACETS, type Facet, type MenuQuery } from "../../../core/contract/products.ts";
import { isKind, isLineage } from "../../../core/model/kinds.ts";
import type { Cents } from "../../../core/model/money.ts";
import type { Weight } from "../../../core/model/weights.ts";
import { giveWay } from "../../give-way.ts";
import { alphabet } from "./alphabet.ts";
import type { FacetValue } from "./lexicon.ts";
import { bitOf, Lexicon } from "./lexicon.ts";
import { type Entry, type IndexedOffer, isForSale, type MenuIndex, type Scope } from "./menu-index.ts";
import type { TextQuery } from "./text-search.ts";

export interface FacetCount {
  value: string;
  count: number;
}

/** One menu's listing of a product. */
export interface Hit {
  index: MenuIndex;
  row: number;
  entry: Entry;
  score: number;
  rank: number;
  /** A bit for each of the entry's offers that is in stock and in the price range. */
  offers: number;
  /** The same product on another menu. */
  next: Hit | undefined;
}

export interface Filtered {
  /** Each product once: the first of a chain of its listings that meet the query. */
  matches: Hit[];
  facets: Record<Facet, FacetCount[]>;
}

const PRODUCTS_A_TURN = 1024;

export function chainOf(first: Hit): Hit[] {
  const hits: Hit[] = [];
  for (let hit: Hit | undefined = first; hit; hit = hit.next) hits.push(hit);
  return hits;
}

/** The products that the words and the ranges leave, each as a chain of its listings. */
export async function findCandidates(
  scopes: readonly Scope[],
  query: MenuQuery,
  text?: TextQuery,
): Promise<Hit[]> {
  const products: Hit[] = [];
  const places = new Int32Array(scopes[0]?.index.lexicon.keys.length ?? 0);
  for (const { index, ranks } of scopes) {
    const consider = (row: number, score: number): void => {
      const [entry, rank] = [index.entries[row] as Entry, ranks[row] ?? 0];
      if (rank === 0 || !isWithin(entry.thc, query.min_thc, query.max_thc)) return;
      const offers = isWithin(entry.cbd, query.min_cbd, query.max_cbd) ? offersInRange(entry, query) : 0;
      if (offers === 0) return;
      const key = index.keys[row] as number;
      places[key] ||= products.length + 1;
      const place = (places[key] as number) - 1;
      const next = products[place];
      products[place] = {
        index,
        row,
        entry,
        score: score + (text?.nameBonus(entry) ?? 0),
        rank,
        offers,
        next,
      };
    };
    if (text) for (const { row, score } of text.matchesIn(index)) consider(row, score);
    else for (let row = 0; row < ranks.length; row++) consider(row, 0);
    await giveWay();
  }
  return products;
}

/** A facet's counts are of products, and ignore its own choice, so that they say what another value would give. */
export async function applyFacets(products: readonly Hit[], query: MenuQuery): Promise<Filtered> {
  const lexicon = products[0]?.index.lexicon ?? new Lexicon();
  const wanted = {
    ...query,
    kind: [...query.kind, ...query.category.filter(isKind)],
    category: query.category.filter(isLineage),
  };
  const narrowing = FACETS.reduce(
    (bits, facet) => (wanted[facet].length > 0 ? bits | bitOf(facet) : bits),
    0,
  );
  const chosen = new Uint8Array(lexicon.values.length);
  for (const facet of FACETS)
    for (const text of wanted[facet]) chosen[lexicon.findValue(facet, text)?.id ?? -1] = 1;
  const picksWeights = query.weight.length > 0 || query.deals.includes("sale");

  const counts = new Int32Array(lexicon.values.length);
  const lastCounted = new Int32Array(lexicon.values.length).fill(-1);
  const counted: [FacetValue, MenuIndex][] = [];
  const values: FacetValue[] = [];
  /** Counts what these offers of a listing stand for, and says whether they meet every facet. */
  const meets = ({ entry, index }: Hit, offers: number, product: number): boolean => {
    let length = 0;
    for (const value of entry.values) values[length++] = value;
    for (let at = 0; offers >> at; at++) {
      if (!((offers >> at) & 1)) continue;
      const { weight, isReduced } = entry.offers[at] as IndexedOffer;
      values[length++] = weight;
      if (isReduced) values[length++] = index.sale;
    }
    let failed = narrowing;
    for (let at = 0; failed && at < length; at++) {
      const { id, bit } = values[at] as FacetValue;
      if (chosen[id]) failed &= ~bit;
    }
    for (let at = 0; at < length; at++) {
      const value = values[at] as FacetValue;
      if ((failed !== 0 && failed !== value.bit) || lastCounted[value.id] === product) continue;
      lastCounted[value.id] = product;
      if ((counts[value.id] as number)++ === 0) counted.push([value, index]);
    }
    return failed === 0;
  };

  const matches: Hit[] = [];
  for (let product = 0; product < products.length; product++) {
    let kept: Hit | undefined;
    for (let hit = products[product], next: Hit | undefined; hit; hit = next) {
      next = hit.next;
      // Each part must meet the filters by itself, so that "an eighth on sale" is not met by a reduced ounce.
      const reduced = picksWeights ? offersWhere(hit.entry, isReduced) & hit.offers : 0;
      const isMetOnSale = reduced !== 0 && meets(hit, reduced, product);
      const isMetOtherwise = reduced !== hit.offers && meets(hit, hit.offers ^ reduced, product);
      if (!isMetOnSale && !isMetOtherwise) continue;
      hit.next = kept;
      kept = hit;
    }
    if (kept) matches.push(kept);
    if (product % PRODUCTS_A_TURN === 0) await giveWay();
  }

  const countsOf = (facet: Facet): FacetCount[] =>
    counted
      .filter(([value]) => value.facet === facet)
      .map(([value, index]) => ({ value: index.spellings.get(value) ?? "", count: counts[value.id] ?? 0 }))
      .sort((a, b) => alphabet.compare(a.value, b.value));
  const facets = Object.fromEntries(FACETS.map((facet) => [facet, countsOf(facet)]));
  return { matches, facets: facets as Filtered["facets"] };
}

const isReduced = (offer: IndexedOffer): boolean => offer.isReduced;

function offersWhere({ offers }: Entry, test: (offer: IndexedOffer) => boolean): number {
  let bits = 0;
  for (let at = 0; at < offers.length; at++) if (test(offers[at] as IndexedOffer)) bits |= 1 << at;
  return bits;
}

/** A price range picks weights, so that "an eighth under $30" is not met by a cheap gram. So does the sale row. */
function offersInRange(entry: Entry, { collection, min_price, max_price }: MenuQuery): number {
  return offersWhere(
    entry,
    (it) =>
      isForSale(it) && (it.isReduced || collection !== "sale") && isWithin(it.amount, min_price, max_price),
  );
}

/** Among `weights`, and then among those on sale if the query asks for that. Null where prices are hidden. */
export function lowestPrice(
  { entry, offers }: Hit,
  query: MenuQuery,
  weights: readonly Weight[],
): Cents | null {
  let preferred = offers & offersWhere(entry, ({ offer }) => weights.includes(offer.weight)) || offers;
  if (query.deals.includes("sale")) preferred = preferred & offersWhere(entry, isReduced) || preferred;
  let lowest: Cents | null = null;
  for (const [at, { amount }] of entry.offers.entries()) {
    if ((preferred >> at) & 1 && amount !== null && (lowest === null || amount < lowest)) lowest = amount;
  }
  return lowest;
}

function isWithin(value: number | null, min: number | undefined, max: number | undefined): boolean {
  if (value === null) return min === undefined && max === undefined;
  return value >= (min ?? value) && value <= (max ?? value);
}
