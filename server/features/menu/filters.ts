import { FACETS, type Facet, type MenuQuery } from "../../../core/contract/products.ts";
import { isKind, isLineage } from "../../../core/model/kinds.ts";
import type { Cents } from "../../../core/model/money.ts";
import type { Offer } from "../../../core/model/product.ts";
import { availableOffers } from "../../../core/rules/quantity.ts";
import type { Listing } from "./listing.ts";
import { alphabet } from "./sorting.ts";

export interface FacetCount {
  value: string;
  count: number;
}

export interface Filtered {
  matches: Listing[];
  facets: Record<Facet, FacetCount[]>;
}

/** `offers` are those in stock and in the price range. */
function facetValues(listing: Listing, offers: Offer[]): Record<Facet, readonly (string | null)[]> {
  const { product, prices, deals } = listing;
  const isReduced = offers.some(({ weight }) => prices.get(weight)?.saving?.amount);
  return {
    kind: [product.kind],
    category: [product.category],
    brand: [product.brand],
    root_subtype: [product.root_subtype],
    weight: offers.map((offer) => offer.weight),
    effects: listing.effects,
    deals: isReduced ? ["sale", ...deals] : deals,
  };
}

/** A facet's counts ignore its own choice, so that they say what choosing another value would give. */
export function filterListings(listings: readonly Listing[], query: MenuQuery): Filtered {
  const wanted = {
    ...query,
    kind: [...query.kind, ...query.category.filter(isKind)],
    category: query.category.filter(isLineage),
  };
  const tallies = FACETS.map((facet) => ({
    facet,
    chosen: new Set<string | undefined>(wanted[facet].map((value) => value.toLowerCase())),
    counts: new Map<string, number>(),
  }));
  const narrowing = tallies.filter(({ chosen }) => chosen.size > 0);

  const matches: Listing[] = [];
  for (const listing of listings) {
    const { percent_thc, percent_cbd } = listing.product;
    if (!isWithin(percent_thc, query.min_thc, query.max_thc)) continue;
    if (!isWithin(percent_cbd, query.min_cbd, query.max_cbd)) continue;
    const offers = offersInRange(listing, query);
    if (offers.length === 0) continue;

    const values = facetValues(listing, offers);
    const failed = narrowing.filter(
      ({ facet, chosen }) => !values[facet].some((value) => chosen.has(value?.toLowerCase())),
    );
    if (failed.length === 0) matches.push(listing);
    if (failed.length > 1) continue;
    for (const { facet, counts } of failed.length === 0 ? tallies : failed) {
      for (const value of values[facet]) if (value) counts.set(value, (counts.get(value) ?? 0) + 1);
    }
  }
  const facets = Object.fromEntries(tallies.map(({ facet, counts }) => [facet, mergeCases(counts)]));
  return { matches, facets: facets as Filtered["facets"] };
}

/** Letter case is ignored, as it is by the filter. The first spelling met is the one shown. */
function mergeCases(counts: Map<string, number>): FacetCount[] {
  const merged = new Map<string, FacetCount>();
  for (const [value, count] of counts) {
    const entry = merged.get(value.toLowerCase()) ?? { value, count: 0 };
    entry.count += count;
    merged.set(value.toLowerCase(), entry);
  }
  return [...merged.values()].sort((a, b) => alphabet.compare(a.value, b.value));
}

/** A price range picks weights, so that "an eighth under $30" is not met by a cheap gram. */
function offersInRange({ product, prices }: Listing, { min_price, max_price }: MenuQuery): Offer[] {
  const offers = availableOffers(product);
  if (min_price === undefined && max_price === undefined) return offers;
  return offers.filter(({ weight }) => isWithin(prices.get(weight)?.amount ?? null, min_price, max_price));
}

/** Among the weights that the query asks for. Null where prices are hidden. */
export function lowestPrice(listing: Listing, query: MenuQuery): Cents | null {
  let lowest: Cents | null = null;
  for (const { weight } of offersInRange(listing, query)) {
    if (query.weight.length > 0 && !query.weight.includes(weight)) continue;
    const amount = listing.prices.get(weight)?.amount;
    if (amount !== undefined && (lowest === null || amount < lowest)) lowest = amount;
  }
  return lowest;
}

function isWithin(value: number | null, min: number | undefined, max: number | undefined): boolean {
  if (value === null) return min === undefined && max === undefined;
  return value >= (min ?? value) && value <= (max ?? value);
}
