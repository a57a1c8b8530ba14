import { FACETS, type Facet, type MenuQuery } from "../../../core/contract/products.ts";
import { isKind, isLineage } from "../../../core/model/kinds.ts";
import type { Cents } from "../../../core/model/money.ts";
import type { Offer } from "../../../core/model/product.ts";
import type { Weight } from "../../../core/model/weights.ts";
import { availableOffers, preferring } from "../../../core/rules/quantity.ts";
import { bitOf, facetIndexOf } from "./facet-index.ts";
import { isReduced, type Listing } from "./listing.ts";
import { alphabet } from "./sorting.ts";

export interface FacetCount {
  value: string;
  count: number;
}

export interface Filtered {
  matches: Listing[];
  facets: Record<Facet, FacetCount[]>;
}

/** Where several stores' menus are searched together: listings with one key count as one product. */
export type KeyOf = (listing: Listing) => string | undefined;

/** A facet's counts ignore its own choice, so that they say what choosing another value would give. */
export function filterListings(
  listings: readonly Listing[],
  query: MenuQuery,
  all: readonly Listing[],
  keyOf?: KeyOf,
): Filtered {
  const index = facetIndexOf(all);
  const wanted = {
    ...query,
    kind: [...query.kind, ...query.category.filter(isKind)],
    category: query.category.filter(isLineage),
  };
  const narrowing = FACETS.reduce(
    (bits, facet) => (wanted[facet].length > 0 ? bits | bitOf(facet) : bits),
    0,
  );
  const chosen = new Set(FACETS.flatMap((facet) => wanted[facet].map((value) => index.find(facet, value))));

  const picksWeights = query.weight.length > 0 || query.deals.includes("sale");

  const matches: Listing[] = [];
  const counts: number[] = index.values.map(() => 0);
  const lastCounted: (Listing | null)[] = index.values.map(() => null);
  const keys = keyOf ? index.values.map(() => new Set()) : [];
  for (const listing of listings) {
    const { percent_thc, percent_cbd } = listing.product;
    if (!isWithin(percent_thc, query.min_thc, query.max_thc)) continue;
    if (!isWithin(percent_cbd, query.min_cbd, query.max_cbd)) continue;
    const offers = offersInRange(listing, query);
    if (offers.length === 0) continue;

    const key = keyOf?.(listing);
    for (const part of picksWeights ? splitBySale(listing, offers) : [offers]) {
      const values = index.valuesOf(listing, part);
      let failed = narrowing;
      for (const value of values) if (failed & value.bit && chosen.has(value)) failed ^= value.bit;
      if (failed === 0 && matches.at(-1) !== listing) matches.push(listing);
      for (const { id, bit } of values) {
        if ((failed !== 0 && failed !== bit) || lastCounted[id] === listing) continue;
        lastCounted[id] = listing;
        counts[id] = keys[id]?.add(key).size ?? (counts[id] ?? 0) + 1;
      }
    }
  }

  const counted = (facet: Facet): FacetCount[] =>
    index.values
      .filter((it) => it.facet === facet && counts[it.id])
      .map(({ id, value }) => ({ value, count: counts[id] ?? 0 }))
      .sort((a, b) => alphabet.compare(a.value, b.value));
  const facets = Object.fromEntries(FACETS.map((facet) => [facet, counted(facet)]));
  return { matches, facets: facets as Filtered["facets"] };
}

/** A price range picks weights, so that "an eighth under $30" is not met by a cheap gram. So does the sale row. */
function offersInRange(listing: Listing, { collection, min_price, max_price }: Partial<MenuQuery>): Offer[] {
  const { product, prices } = listing;
  const inStock = availableOffers(product);
  const offers = collection === "sale" ? inStock.filter((offer) => isReduced(listing, offer)) : inStock;
  if (min_price === undefined && max_price === undefined) return offers;
  return offers.filter(({ weight }) => isWithin(prices.get(weight)?.amount ?? null, min_price, max_price));
}

/** Each part must meet the filters by itself, so that "an eighth on sale" is not met by a reduced ounce. */
function splitBySale(listing: Listing, offers: Offer[]): Offer[][] {
  const reduced = offers.filter((offer) => isReduced(listing, offer));
  if (reduced.length === 0 || reduced.length === offers.length) return [offers];
  return [reduced, offers.filter((offer) => !reduced.includes(offer))];
}

/** Among `weights`, and then among those on sale if the query asks for that. Null where prices are hidden. */
export function lowestPrice(
  listing: Listing,
  query: Partial<MenuQuery> = {},
  weights: Weight[] = [],
): Cents | null {
  let offers = preferring(offersInRange(listing, query), ({ weight }) => weights.includes(weight));
  if (query.deals?.includes("sale")) offers = preferring(offers, (offer) => isReduced(listing, offer));
  let lowest: Cents | null = null;
  for (const { weight } of offers) {
    const amount = listing.prices.get(weight)?.amount;
    if (amount !== undefined && (lowest === null || amount < lowest)) lowest = amount;
  }
  return lowest;
}

function isWithin(value: number | null, min: number | undefined, max: number | undefined): boolean {
  if (value === null) return min === undefined && max === undefined;
  return value >= (min ?? value) && value <= (max ?? value);
}
