import { FACETS, type Facet, type MenuQuery } from "../../../core/contract/products.ts";
import { isKind, isLineage } from "../../../core/model/kinds.ts";
import type { Cents } from "../../../core/model/money.ts";
import type { Weight } from "../../../core/model/weights.ts";
import { availableOffers } from "../../../core/rules/quantity.ts";
import { isInStock, isOnSale, type Listing } from "./listing.ts";
import { alphabet, sortListings } from "./sorting.ts";
import { matchText } from "./text-search.ts";

interface FacetCount {
  value: string;
  count: number;
}

export interface SearchResult {
  listings: Listing[];
  total: number;
  facets: Record<Facet, FacetCount[]>;
}

const FACET_VALUES: Record<Facet, (listing: Listing, query: MenuQuery) => (string | null)[]> = {
  kind: ({ product }) => [product.kind],
  category: ({ product }) => [product.category],
  brand: ({ product }) => [product.brand],
  root_subtype: ({ product }) => [product.root_subtype],
  weight: weightsInPriceRange,
  deals: (listing) => (isOnSale(listing) ? ["sale"] : []),
};

export function searchMenu(listings: Listing[], query: MenuQuery): SearchResult {
  const chosen: Record<Facet, string[]> = {
    ...query,
    kind: [...query.kind, ...query.category.filter(isKind)],
    category: query.category.filter(isLineage),
    brand: query.brand.map((brand) => brand.toLowerCase()),
    root_subtype: query.root_subtype.map((subtype) => subtype.toLowerCase()),
  };
  const passes = (listing: Listing, facet: Facet): boolean =>
    chosen[facet].length === 0 ||
    FACET_VALUES[facet](listing, query).some((value) => value && chosen[facet].includes(value.toLowerCase()));

  const candidates = matchText(listings.filter(isInStock), query.q)
    .filter((listing) => isWithin(listing.product.percent_thc, query.min_thc, query.max_thc))
    .filter((listing) => weightsInPriceRange(listing, query).length > 0)
    .map((listing) => ({ listing, failed: FACETS.filter((facet) => !passes(listing, facet)) }));
  const matches = candidates.filter(({ failed }) => failed.length === 0).map(({ listing }) => listing);

  // A facet's counts ignore its own choice, so that they say what choosing another value would give.
  const facets = FACETS.map((facet) => {
    const counted = candidates.filter(({ failed }) => failed.every((other) => other === facet));
    return [facet, tally(counted.map(({ listing }) => FACET_VALUES[facet](listing, query)))];
  });

  const start = (query.page - 1) * query.per_page;
  const sorted = sortListings(matches, query.sort, (listing) => lowestPrice(listing, query));
  return {
    listings: sorted.slice(start, start + query.per_page),
    total: matches.length,
    facets: Object.fromEntries(facets),
  };
}

/** Letter case is ignored, as it is by the filter. The first spelling met is the one shown. */
function tally(valueLists: (string | null)[][]): FacetCount[] {
  const counts = new Map<string, FacetCount>();
  for (const values of valueLists) {
    for (const value of values) {
      if (!value) continue;
      const key = value.toLowerCase();
      const entry = counts.get(key) ?? { value, count: 0 };
      entry.count++;
      counts.set(key, entry);
    }
  }
  return [...counts.values()].sort((a, b) => alphabet.compare(a.value, b.value));
}

/** A price range picks weights, so that "an eighth under $30" is not met by a cheap gram. */
function weightsInPriceRange({ product, prices }: Listing, query: MenuQuery): Weight[] {
  return availableOffers(product)
    .map((offer) => offer.weight)
    .filter((weight) => isWithin(prices.get(weight)?.amount ?? null, query.min_price, query.max_price));
}

/** Among the weights that the query asks for. */
function lowestPrice(listing: Listing, query: MenuQuery): Cents | null {
  const prices = weightsInPriceRange(listing, query)
    .filter((weight) => query.weight.length === 0 || query.weight.includes(weight))
    .flatMap((weight) => listing.prices.get(weight)?.amount ?? []);
  return prices.length > 0 ? Math.min(...prices) : null;
}

function isWithin(value: number | null, min: number | undefined, max: number | undefined): boolean {
  if (value === null) return min === undefined && max === undefined;
  return value >= (min ?? value) && value <= (max ?? value);
}
