import type { Cents } from "../../../core/model/money.ts";
import type { Sort } from "../../../core/model/sorts.ts";
import type { Listing } from "./listing.ts";

export const alphabet = new Intl.Collator("en", { numeric: true, sensitivity: "base" });

/** Ties keep the order that they came in. `priceOf` is null where prices are hidden. */
export function sortListings(
  listings: Listing[],
  sort: Sort,
  priceOf: (listing: Listing) => Cents | null,
): Listing[] {
  switch (sort) {
    case "recommended":
      return listings;
    case "name":
      return listings.toSorted((a, b) => alphabet.compare(a.product.name, b.product.name));
    case "price_asc":
      return byNumber(listings, priceOf, 1);
    case "price_desc":
      return byNumber(listings, priceOf, -1);
    case "thc_asc":
      return byNumber(listings, ({ product }) => product.percent_thc, 1);
    case "thc_desc":
      return byNumber(listings, ({ product }) => product.percent_thc, -1);
    case "rating":
      return byNumber(listings, ({ product }) => product.aggregate_rating, -1);
  }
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
