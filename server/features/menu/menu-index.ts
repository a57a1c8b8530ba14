import type { Facet } from "../../../core/contract/products.ts";
import type { Kind } from "../../../core/model/kinds.ts";
import type { Cents, Currency } from "../../../core/model/money.ts";
import type { Offer } from "../../../core/model/product.ts";
import type { Store } from "../../../core/model/store.ts";
import { capOf } from "../../../core/rules/quantity.ts";
import { forEachInTurns } from "../../give-way.ts";
import { currencyOf } from "../stores/present.ts";
import type { FacetValue, Lexicon } from "./lexicon.ts";
import { hasSpecial, isReduced, type Listing } from "./listing.ts";
import { searchable } from "./words.ts";

/** What a search needs of one product. */
export interface Entry {
  id: number;
  name: string;
  kind: Kind;
  brand: string | null;
  thc: number | null;
  cbd: number | null;
  dosage: number | null;
  rating: number | null;
  /** Those that hold whichever weights are in stock. */
  values: FacetValue[];
  nameWords: number[];
  offers: IndexedOffer[];
}

export interface IndexedOffer {
  /** The product's own, whose stock follows orders. */
  offer: Offer;
  weight: FacetValue;
  /** Null where prices are hidden. */
  amount: Cents | null;
  isReduced: boolean;
  /** One that a card would name, whether or not it lowers the price. */
  hasSpecial: boolean;
  /** False where its cap is 0, or staff marked it sold out. */
  isOffered: boolean;
}

export function isForSale({ offer, isOffered }: IndexedOffer): boolean {
  return isOffered && offer.stock !== 0;
}

/** A posting is a word, a row and a worth in one number, so that a menu's are one sorted array. */
const WORTH_BITS = 4;
const WORD_STEP = 2 ** 28;

/** A priced menu's visible products, a row each in the order of their ids. It keeps none of their long texts. */
export class MenuIndex {
  readonly storeId: number;
  readonly currency: Currency;
  readonly lexicon: Lexicon;
  readonly entries: Entry[] = [];
  /** Each row's product, as the lexicon numbers it. */
  readonly keys: number[] = [];
  /** Of each facet value, the first that this menu has. */
  readonly spellings = new Map<FacetValue, string>();
  readonly sale: FacetValue;
  #postings = new Float64Array();

  private constructor(store: Store, lexicon: Lexicon) {
    this.storeId = store.id;
    this.currency = currencyOf(store);
    this.lexicon = lexicon;
    this.sale = this.#value("deals", "sale") as FacetValue;
  }

  static async of(store: Store, listings: Iterable<Listing>, lexicon: Lexicon): Promise<MenuIndex> {
    const index = new MenuIndex(store, lexicon);
    const postings: number[] = [];
    await forEachInTurns(listings, (listing) => {
      // A hidden product must not show through as a spelling suggestion.
      if (listing.product.visible) index.#add(listing, store, postings);
    });
    index.#postings = Float64Array.from(postings).sort();
    return Object.freeze(index) as MenuIndex;
  }

  /** -1 if it has none. */
  rowOf(productId: number): number {
    const row = firstWhere(this.entries.length, (at) => (this.entries[at] as Entry).id >= productId);
    return this.entries[row]?.id === productId ? row : -1;
  }

  holds(word: number): boolean {
    return (this.#postings[this.#start(word)] ?? Infinity) < (word + 1) * WORD_STEP;
  }

  forEachHolder(word: number, visit: (row: number, worth: number) => void): void {
    for (let at = this.#start(word); at < this.#postings.length; at++) {
      const posting = (this.#postings[at] as number) - word * WORD_STEP;
      if (posting >= WORD_STEP) return;
      visit(posting >> WORTH_BITS, posting & (2 ** WORTH_BITS - 1));
    }
  }

  #start(word: number): number {
    return firstWhere(this.#postings.length, (at) => (this.#postings[at] as number) >= word * WORD_STEP);
  }

  #add(listing: Listing, store: Store, postings: number[]): void {
    const { product, prices, effects, deals } = listing;
    const { vocabulary } = this.lexicon;
    const isAnyReduced = product.offers.some((offer) => isReduced(listing, offer));
    const { words, nameWords } = searchable(product, store, isAnyReduced);
    for (const [word, worth] of words)
      postings.push(vocabulary.add(word) * WORD_STEP + (this.entries.length << WORTH_BITS) + worth);
    const values = [
      ...(["kind", "category", "brand", "root_subtype"] as const).map((it) => this.#value(it, product[it])),
      ...effects.map((effect) => this.#value("effects", effect)),
      ...deals.map((deal) => this.#value("deals", deal)),
    ];
    this.keys.push(this.lexicon.addProduct(product));
    this.entries.push({
      id: product.id,
      name: product.name,
      kind: product.kind,
      brand: product.brand,
      thc: product.percent_thc,
      cbd: product.percent_cbd,
      dosage: product.dosage,
      rating: listing.rating.average,
      // The copy has no spare room, which a marketplace would keep by the hundred thousand.
      values: values.filter((value) => value !== undefined).slice(),
      nameWords: nameWords.map((word) => vocabulary.add(word)),
      offers: product.offers.map((offer) => ({
        offer,
        weight: this.#value("weight", offer.weight) as FacetValue,
        amount: prices.get(offer.weight)?.amount ?? null,
        isReduced: isReduced(listing, offer),
        hasSpecial: hasSpecial(listing, offer),
        isOffered: !product.sold_out && capOf(product, offer) > 0,
      })),
    });
  }

  #value(facet: Facet, text: string | null): FacetValue | undefined {
    const [value, name = ""] = (text && this.lexicon.addValue(facet, text)) || [];
    if (value && !this.spellings.has(value)) this.spellings.set(value, name);
    return value;
  }
}

/** The part of a menu to search. */
export interface Scope {
  index: MenuIndex;
  /** Each row's place in the recommended order, from 1. A row with 0 is left out. */
  ranks: Int32Array;
}

export function scopeOf(index: MenuIndex, inOrder: readonly Listing[]): Scope {
  const ranks = new Int32Array(index.entries.length);
  for (const [place, { product }] of inOrder.entries()) {
    if (product.visible) ranks[index.rowOf(product.id)] = place + 1;
  }
  return { index, ranks };
}

function firstWhere(length: number, isPast: (at: number) => boolean): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isPast(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
