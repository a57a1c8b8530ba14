import type { Cents } from "../../../core/model/money.ts";
import type { Sort } from "../../../core/model/sorts.ts";
import type { Listing } from "./listing.ts";

export const alphabet = new Intl.Collator("en", { numeric: true, sensitivity: "base" });

/** Ties keep the order that they came in. `all` is the whole menu, and `priceOf` is null where prices are hidden. */
export function sortListings(
  listings: Listing[],
  sort: Sort,
  all: readonly Listing[],
  priceOf: (listing: Listing) => Cents | null,
): Listing[] {
  switch (sort) {
    case "recommended":
      return listings;
    case "name": {
      const matching = new Set(listings);
      return inAlphabeticalOrder(all).filter((listing) => matching.has(listing));
    }
    case "price_asc":
      return byNumber(listings, priceOf, 1);
    case "price_desc":
      return byNumber(listings, priceOf, -1);
    case "thc_asc":
      return byPotency(listings, 1);
    case "thc_desc":
      return byPotency(listings, -1);
    case "rating":
      return byNumber(listings, ({ rating }) => rating.average, -1);
  }
}

const alphabetical = new WeakMap<readonly Listing[], Listing[]>();

/** Collating takes longer than all the rest of a search, so it is done once for each menu. */
function inAlphabeticalOrder(all: readonly Listing[]): Listing[] {
  const sorted =
    alphabetical.get(all) ?? all.toSorted((a, b) => alphabet.compare(a.product.name, b.product.name));
  alphabetical.set(all, sorted);
  return sorted;
}

/** A dose cannot be compared with a percentage, so what has only a dose comes after. */
function byPotency(listings: Listing[], direction: 1 | -1): Listing[] {
  const measured = listings.filter(({ product }) => product.percent_thc !== null);
  const dosed = listings.filter(({ product }) => product.percent_thc === null);
  return [
    ...byNumber(measured, ({ product }) => product.percent_thc, direction),
    ...byNumber(dosed, ({ product }) => product.dosage, direction),
  ];
}

/** Products without the number come last in both directions. */
function byNumber(
  listings: Listing[],
  read: (listing: Listing) => number | null,
  direction: 1 | -1,
): Listing[] {
  return listings
    .map((listing) => {
      const value = read(listing);
      return { listing, rank: value === null ? Number.MAX_VALUE : value * direction };
    })
    .sort((a, b) => a.rank - b.rank)
    .map(({ listing }) => listing);
}
