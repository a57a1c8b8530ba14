import type { Cents, Currency } from "../../../core/model/money.ts";
import type { Sort } from "../../../core/model/sorts.ts";
import { giveWay } from "../../give-way.ts";
import { alphabet } from "./alphabet.ts";
import type { Reader } from "./filters.ts";
import { PRODUCTS_A_TURN } from "./filters.ts";
import { FIELD, type Hits, NONE } from "./hits.ts";

type PriceOf = (hit: number) => Cents | null;

/** A product in its place. */
export interface Ranked {
  /** The first of the chain of its listings. */
  first: number;
  /** The one of them that sorts first, which its card shows. */
  shown: number;
  value: number;
}

/** Products without the number come last in both directions. */
const LAST = Number.MAX_VALUE;
/** A dose cannot be compared with a percentage, so what has only a dose comes after. */
const DOSED = 1e9;

/** Undefined for a sort that goes by no number. */
export function valueReader(sort: Sort, priceOf: Reader<Cents | null>): Reader<number> | undefined {
  const direction = sort.endsWith("_desc") ? -1 : 1;
  switch (sort) {
    case "recommended":
    case "name":
      return undefined;
    case "price_asc":
    case "price_desc":
      return (index, row, offers) => directed(priceOf(index, row, offers), direction);
    case "thc_asc":
    case "thc_desc":
      return ({ columns: { thc, dosage } }, row) =>
        Math.min(directed(thc[row] ?? null, direction), DOSED + directed(dosage[row] ?? null, direction));
    case "rating":
      return ({ columns }, row) => directed(columns.rating[row] ?? null, -1);
  }
}

function directed(value: number | null, direction: number): number {
  return value === null || Number.isNaN(value) ? LAST : value * direction;
}

/** In the currency of most of the stores that show a price, since two cannot be compared. */
export function lowestOf(
  hits: Hits,
  first: number,
  priceOf: PriceOf,
): { amount: Cents; currency: Currency } | undefined {
  const found: { amount: Cents; currency: Currency; stores: number }[] = [];
  for (let hit = first; hit !== NONE; hit = hits.after(hit)) {
    const amount = priceOf(hit);
    if (amount === null) continue;
    const { currency } = hits.scopeOf(hit).index;
    const same = found.find((it) => it.currency === currency) ?? { amount, currency, stores: 0 };
    if (same.stores++ === 0) found.push(same);
    same.amount = Math.min(same.amount, amount);
  }
  return found.sort((a, b) => b.stores - a.stores)[0];
}

/** The first `count` products. Ties go to the better match, and then to each store's best in turn. */
export async function firstInOrder(hits: Hits, sort: Sort, count: number): Promise<Ranked[]> {
  const valueAt = (hit: number): number => hits.read(hit, FIELD.value);
  const priceOf: PriceOf = (hit) => (valueAt(hit) === LAST ? null : Math.abs(valueAt(hit)));
  const nameOf = (hit: number): string => hits.scopeOf(hit).index.names[hits.rowOf(hit)] as string;
  const byTies = (a: number, b: number): number =>
    (sort === "name" && alphabet.compare(nameOf(a), nameOf(b))) ||
    hits.read(b, FIELD.score) - hits.read(a, FIELD.score) ||
    hits.read(a, FIELD.turn) - hits.read(b, FIELD.turn);
  const inOrder = (a: Ranked, b: Ranked): number => a.value - b.value || byTies(a.shown, b.shown);
  const isByPrice = sort.startsWith("price");

  let kept: Ranked[] = [];
  let last: Ranked | undefined;
  for (let place = 0; place < hits.products; place++) {
    const first = hits.first[place] as number;
    const product = { first, shown: first, value: valueAt(first) };
    for (let hit = hits.after(first); hit !== NONE; hit = hits.after(hit)) {
      const value = valueAt(hit);
      if ((value - product.value || byTies(hit, product.shown)) >= 0) continue;
      product.shown = hit;
      product.value = value;
    }
    // Its card names one price, however many its stores ask.
    if (isByPrice && hits.after(first) !== NONE)
      product.value = directed(lowestOf(hits, first, priceOf)?.amount ?? null, sort === "price_asc" ? 1 : -1);
    // Sorting them all would take longer than the rest of a search.
    if ((!last || inOrder(product, last) < 0) && kept.push(product) === 2 * count) {
      kept = kept.sort(inOrder).slice(0, count);
      last = kept.at(-1);
    }
    if (place % PRODUCTS_A_TURN === 0) await giveWay();
  }
  return kept.sort(inOrder).slice(0, count);
}
