import type { Cents, Currency } from "../../../core/model/money.ts";
import type { Sort } from "../../../core/model/sorts.ts";
import { giveWay } from "../../give-way.ts";
import { alphabet } from "./alphabet.ts";
import { chainOf, type Hit } from "./filters.ts";

type PriceOf = (hit: Hit) => Cents | null;

/** A product in its place. */
export interface Ranked {
  /** The chain of its listings. */
  listings: Hit;
  /** The one of them that sorts first, which its card shows. */
  shown: Hit;
  value: number;
}

/** Products without the number come last in both directions. */
const LAST = Number.MAX_VALUE;
/** A dose cannot be compared with a percentage, so what has only a dose comes after. */
const DOSED = 1e9;
const PRODUCTS_A_TURN = 1024;

function sortValue(sort: Sort, hit: Hit, priceOf: PriceOf): number {
  const { thc, dosage, rating } = hit.entry;
  const direction = sort.endsWith("_desc") ? -1 : 1;
  switch (sort) {
    case "recommended":
    case "name":
      return 0;
    case "price_asc":
    case "price_desc":
      return directed(priceOf(hit), direction);
    case "thc_asc":
    case "thc_desc":
      return thc === null ? DOSED + directed(dosage, direction) : thc * direction;
    case "rating":
      return directed(rating, -1);
  }
}

function directed(value: number | null, direction: number): number {
  return value === null ? LAST : value * direction;
}

/** In the currency of most of the stores that show a price, since two cannot be compared. */
export function lowestOf(listings: Hit, priceOf: PriceOf): { amount: Cents; currency: Currency } | undefined {
  const found: { amount: Cents; currency: Currency; stores: number }[] = [];
  for (const hit of chainOf(listings)) {
    const amount = priceOf(hit);
    if (amount === null) continue;
    const same = found.find(({ currency }) => currency === hit.index.currency);
    if (same) Object.assign(same, { amount: Math.min(same.amount, amount), stores: same.stores + 1 });
    else found.push({ amount, currency: hit.index.currency, stores: 1 });
  }
  return found.sort((a, b) => b.stores - a.stores)[0];
}

/** The first `count` products. Ties go to the better match, and then each store's best in turn. */
export async function firstInOrder(
  products: readonly Hit[],
  sort: Sort,
  count: number,
  priceOf: PriceOf,
): Promise<Ranked[]> {
  const byTies = (a: Hit, b: Hit): number =>
    (sort === "name" && alphabet.compare(a.entry.name, b.entry.name)) ||
    b.score - a.score ||
    a.rank - b.rank ||
    a.index.storeId - b.index.storeId;
  const inOrder = (a: Ranked, b: Ranked): number => a.value - b.value || byTies(a.shown, b.shown);

  let kept: Ranked[] = [];
  let last: Ranked | undefined;
  for (const [place, listings] of products.entries()) {
    const product = { listings, shown: listings, value: sortValue(sort, listings, priceOf) };
    for (let hit = listings.next; hit; hit = hit.next) {
      const value = sortValue(sort, hit, priceOf);
      if ((value - product.value || byTies(hit, product.shown)) < 0)
        [product.shown, product.value] = [hit, value];
    }
    // Its card names one price, however many its stores ask.
    if (listings.next && sort.startsWith("price"))
      product.value = directed(lowestOf(listings, priceOf)?.amount ?? null, sort === "price_asc" ? 1 : -1);
    // Sorting them all would take longer than the rest of a search.
    if ((!last || inOrder(product, last) < 0) && kept.push(product) === 2 * count) {
      kept = kept.sort(inOrder).slice(0, count);
      last = kept.at(-1);
    }
    if (place % PRODUCTS_A_TURN === 0) await giveWay();
  }
  return kept.sort(inOrder).slice(0, count);
}
