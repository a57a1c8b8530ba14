import { FACETS, type Facet, type MenuQuery } from "../../../core/contract/products.ts";
import { isKind, isLineage } from "../../../core/model/kinds.ts";
import type { Sort } from "../../../core/model/sorts.ts";
import { availableOffers } from "../../../core/rules/quantity.ts";
import { currentPrices, isInStock, isOnSale, type Listing } from "./listing.ts";
import { matchText } from "./text-search.ts";

export interface SearchResult {
  listings: Listing[];
  total: number;
  facets: Record<Facet, { value: string; count: number }[]>;
}

const FACET_VALUES: Record<Facet, (listing: Listing) => (string | null)[]> = {
  kind: ({ product }) => [product.kind],
  category: ({ product }) => [product.category],
  brand: ({ product }) => [product.brand],
  root_subtype: ({ product }) => [product.root_subtype],
  weight: ({ product }) => availableOffers(product).map((offer) => offer.weight),
  deals: (listing) => (isOnSale(listing) ? ["sale"] : []),
};

const alphabet = new Intl.Collator("en", { numeric: true, sensitivity: "base" });

const lowestPrice = (listing: Listing): number | null =>
  listing.prices.size > 0 ? Math.min(...currentPrices(listing)) : null;

const SORTERS: Record<Sort, (listings: Listing[]) => Listing[]> = {
  recommended: (listings) => listings,
  name: (listings) => listings.toSorted((a, b) => alphabet.compare(a.product.name, b.product.name)),
  price_asc: byNumber(lowestPrice, 1),
  price_desc: byNumber(lowestPrice, -1),
  thc_asc: byNumber(({ product }) => product.percent_thc, 1),
  thc_desc: byNumber(({ product }) => product.percent_thc, -1),
  rating: byNumber(({ product }) => product.aggregate_rating, -1),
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
    FACET_VALUES[facet](listing).some(
      (value) => value !== null && chosen[facet].includes(value.toLowerCase()),
    );

  const counts = new Map(FACETS.map((facet) => [facet, new Map<string, number>()]));
  const matches: Listing[] = [];
  for (const listing of matchText(listings.filter(isInStock), query.q)) {
    if (!isInRanges(listing, query)) continue;
    const failed = FACETS.filter((facet) => !passes(listing, facet));
    if (failed.length === 0) matches.push(listing);
    if (failed.length > 1) continue;
    // A facet's counts ignore its own choice, so that they say what choosing another value would give.
    for (const facet of failed.length === 0 ? FACETS : failed) {
      const tally = counts.get(facet);
      for (const value of FACET_VALUES[facet](listing))
        if (value) tally?.set(value, (tally.get(value) ?? 0) + 1);
    }
  }

  const start = (query.page - 1) * query.per_page;
  const facets = [...counts].map(([facet, tally]) => [
    facet,
    [...tally].map(([value, count]) => ({ value, count })).sort((a, b) => alphabet.compare(a.value, b.value)),
  ]);
  return {
    listings: SORTERS[query.sort](matches).slice(start, start + query.per_page),
    total: matches.length,
    facets: Object.fromEntries(facets),
  };
}

function isInRanges(listing: Listing, query: MenuQuery): boolean {
  const within = (values: () => (number | null)[], min?: number, max?: number): boolean =>
    (min === undefined && max === undefined) ||
    values().some((value) => value !== null && value >= (min ?? value) && value <= (max ?? value));
  return (
    within(() => currentPrices(listing), query.min_price, query.max_price) &&
    within(() => [listing.product.percent_thc], query.min_thc, query.max_thc)
  );
}

/** Products without the number come last in both directions. */
function byNumber(
  read: (listing: Listing) => number | null,
  direction: 1 | -1,
): (listings: Listing[]) => Listing[] {
  return (listings) =>
    listings
      .map((listing) => {
        const value = read(listing);
        return { listing, rank: value === null ? Number.MAX_VALUE : value * direction };
      })
      .sort((a, b) => a.rank - b.rank)
      .map(({ listing }) => listing);
}
