import { useEffect } from "react";
import { track } from "../../state/analytics.ts";
import { type ListingState, type ProductsAnswer, RANGES } from "./listing-query.ts";

const MOST_FILTERS = 10;
const MOST_PRODUCTS = 20;

/** Tells the host what a shopper looked for and what came of it, once for each search. */
export function useSearchEvent(
  { q, facets, ranges }: ListingState,
  answer: ProductsAnswer | undefined,
): void {
  const filters = [
    ...facets.flatMap(([facet, chosen]) => chosen.map((value) => `${facet}:${value}`)),
    ...RANGES.filter((name) => ranges[name].some(Boolean)).map((name) => `${name}:${ranges[name].join("-")}`),
  ];
  const search = answer && (q || filters.length > 0) ? JSON.stringify([q, filters]) : null;
  // biome-ignore lint/correctness/useExhaustiveDependencies: a reloaded answer is not a new search
  useEffect(() => {
    if (!search || !answer) return;
    track("menuSearch", {
      query: q,
      filters: filters.slice(0, MOST_FILTERS),
      total: answer.total,
      productIds: answer.products.slice(0, MOST_PRODUCTS).map(({ id }) => id),
    });
  }, [search]);
}
