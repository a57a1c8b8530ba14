import type { Facet } from "../../../core/contract/products.ts";
import type { Currency } from "../../../core/model/money.ts";
import type { Offer } from "../../../core/model/product.ts";
import type { Store } from "../../../core/model/store.ts";
import { capOf } from "../../../core/rules/quantity.ts";
import { forEachInTurns, giveWay } from "../../give-way.ts";
import { currencyOf } from "../stores/present.ts";
import type { Lexicon } from "./lexicon.ts";
import { hasSpecial, isReduced, type Listing } from "./listing.ts";
import { searchable } from "./words.ts";

/**
 * A marketplace searches hundreds of thousands of products. As objects they would take twice the memory, and a
 * search ten times as long, so each fact is a column of numbers. NaN stands for none.
 */

/** Facts with one number for each row. The last three have a bit for each of the row's offers. */
const BY_ROW = [
  "id",
  "key",
  "profile",
  "thc",
  "cbd",
  "dosage",
  "rating",
  "offered",
  "reduced",
  "special",
] as const;
/** Facts with a list for each row. `prices` follows its offers. */
const LISTS = ["nameWords", "prices"] as const;

type Draft = Record<(typeof BY_ROW)[number], number[]> &
  Record<(typeof LISTS)[number], number[][]> & { postings: number[] };

/** Row `n` has the items from `starts[n]` to before `starts[n + 1]`. */
export interface Lists {
  starts: Int32Array;
  items: Float64Array;
}

/** A posting is a word, a row and a worth in one number, so that a menu's are one sorted array. */
const WORTH_BITS = 4;
const WORD_STEP = 2 ** 28;

/** A priced menu's visible products, a row each in the order of their ids. It keeps none of their long texts. */
export class MenuIndex {
  readonly storeId: number;
  readonly currency: Currency;
  readonly lexicon: Lexicon;
  readonly names: string[] = [];
  /** The products' own, whose stock follows orders. They line up with the items of `prices`. */
  readonly offers: Offer[] = [];
  /** Of each facet value, the first that this menu has. */
  readonly spellings = new Map<number, string>();
  /** The facet value of being on sale. */
  readonly sale: number;
  columns = {} as Record<(typeof BY_ROW)[number], Float64Array>;
  lists = {} as Record<(typeof LISTS)[number], Lists>;
  #postings = new Float64Array();

  private constructor(store: Store, lexicon: Lexicon) {
    this.storeId = store.id;
    this.currency = currencyOf(store);
    this.lexicon = lexicon;
    this.sale = this.#value("deals", "sale") as number;
  }

  static async of(store: Store, listings: Iterable<Listing>, lexicon: Lexicon): Promise<MenuIndex> {
    const index = new MenuIndex(store, lexicon);
    const draft = Object.fromEntries(
      [...BY_ROW, ...LISTS, "postings"].map((name) => [name, []]),
    ) as unknown as Draft;
    await forEachInTurns(listings, (listing) => {
      // A hidden product must not show through as a spelling suggestion.
      if (listing.product.visible) index.#add(listing, store, draft);
    });
    for (const name of BY_ROW) index.columns[name] = Float64Array.from(draft[name]);
    for (const name of LISTS) {
      await giveWay();
      index.lists[name] = packed(draft[name]);
    }
    index.#postings = new Float64Array(draft.postings).sort();
    return Object.freeze(index) as MenuIndex;
  }

  get size(): number {
    return this.names.length;
  }

  idAt(row: number): number {
    return this.columns.id[row] as number;
  }

  /** -1 if it has none. */
  rowOf(productId: number): number {
    const row = firstFrom(this.columns.id, productId);
    return this.idAt(row) === productId ? row : -1;
  }

  offersAt(row: number): Offer[] {
    const { starts } = this.lists.prices;
    return this.offers.slice(starts[row], starts[row + 1]);
  }

  /** A bit for each of the row's offers that can be bought now. */
  forSaleAt(row: number): number {
    return (this.columns.offered[row] as number) & bitsWhere(this.offersAt(row), ({ stock }) => stock !== 0);
  }

  /** For a facet of which a product has one value at most. */
  valueAt(row: number, facet: Facet): string | undefined {
    const id = this.lexicon.profiles[this.columns.profile[row] ?? -1]?.values.find(
      (it) => this.lexicon.values[it]?.facet === facet,
    );
    return this.spellings.get(id ?? -1);
  }

  /** Null if none of these offers shows a price. */
  lowestPriceAt(row: number, offers: number): number | null {
    const { starts, items } = this.lists.prices;
    let lowest = Infinity;
    for (let at = 0; offers >> at; at++)
      if ((offers >> at) & 1) lowest = Math.min(lowest, items[(starts[row] as number) + at] as number);
    return Number.isFinite(lowest) ? lowest : null;
  }

  holds(word: number): boolean {
    return (this.#postings[firstFrom(this.#postings, word * WORD_STEP)] ?? Infinity) < (word + 1) * WORD_STEP;
  }

  forEachHolder(word: number, visit: (row: number, worth: number) => void): void {
    for (let at = firstFrom(this.#postings, word * WORD_STEP); at < this.#postings.length; at++) {
      const posting = (this.#postings[at] as number) - word * WORD_STEP;
      if (posting >= WORD_STEP) return;
      visit(posting >> WORTH_BITS, posting & (2 ** WORTH_BITS - 1));
    }
  }

  #add(listing: Listing, store: Store, draft: Draft): void {
    const { product, prices, effects, deals } = listing;
    const { offers } = product;
    const { vocabulary } = this.lexicon;
    const reduced = bitsWhere(offers, (offer) => isReduced(listing, offer));
    const { words, nameWords } = searchable(product, store, reduced !== 0);
    for (const [word, worth] of words)
      draft.postings.push(vocabulary.add(word) * WORD_STEP + (this.size << WORTH_BITS) + worth);
    const values = [
      ...(["kind", "category", "brand", "root_subtype"] as const).map((it) => this.#value(it, product[it])),
      ...effects.map((effect) => this.#value("effects", effect)),
      ...deals.map((deal) => this.#value("deals", deal)),
    ];
    const weights = offers.map(({ weight }) => this.#value("weight", weight) as number);
    const facts = {
      id: product.id,
      key: this.lexicon.addProduct(product),
      profile: this.lexicon.addProfile({
        values: values.filter((value) => value !== undefined),
        weights,
        reduced,
      }),
      thc: product.percent_thc,
      cbd: product.percent_cbd,
      dosage: product.dosage,
      rating: listing.rating.average,
      offered: bitsWhere(offers, (offer) => !product.sold_out && capOf(product, offer) > 0),
      reduced,
      special: bitsWhere(offers, (offer) => hasSpecial(listing, offer)),
    };
    for (const name of BY_ROW) draft[name].push(facts[name] ?? Number.NaN);
    draft.nameWords.push(nameWords.map((word) => vocabulary.add(word)));
    draft.prices.push(offers.map(({ weight }) => prices.get(weight)?.amount ?? Number.NaN));
    this.offers.push(...offers);
    this.names.push(product.name);
  }

  #value(facet: Facet, text: string | null): number | undefined {
    const [value, name = ""] = (text && this.lexicon.addValue(facet, text)) || [];
    if (value && !this.spellings.has(value.id)) this.spellings.set(value.id, name);
    return value?.id;
  }
}

/** The part of a menu to search. */
export interface Scope {
  index: MenuIndex;
  /** Each row's place in the recommended order. */
  ranks: Int32Array;
  /** The bits of each row's offers that are for sale. A row that is left out has none. */
  forSale: Int32Array;
}

export function scopeOf(index: MenuIndex, inOrder: readonly Listing[]): Scope {
  const scope = { index, ranks: new Int32Array(index.size), forSale: new Int32Array(index.size) };
  for (const [place, { product }] of inOrder.entries()) {
    const row = index.rowOf(product.id);
    if (row < 0) continue;
    scope.ranks[row] = place;
    scope.forSale[row] = index.forSaleAt(row);
  }
  return scope;
}

export function bitsWhere<T>(items: readonly T[], test: (item: T) => boolean): number {
  return items.reduce((bits, item, at) => (test(item) ? bits | (1 << at) : bits), 0);
}

function packed(lists: number[][]): Lists {
  const starts = new Int32Array(lists.length + 1);
  for (const [row, list] of lists.entries()) starts[row + 1] = (starts[row] as number) + list.length;
  const items = new Float64Array(starts.at(-1) ?? 0);
  for (const [row, list] of lists.entries()) items.set(list, starts[row]);
  return { starts, items };
}

/** Where `value` is or would be in a sorted array. */
function firstFrom(sorted: Float64Array, value: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] as number) >= value) high = middle;
    else low = middle + 1;
  }
  return low;
}
