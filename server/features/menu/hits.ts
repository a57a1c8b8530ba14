import type { Scope } from "./menu-index.ts";

/** Ends a chain. */
export const NONE = 0;

/** What is known of a hit. Its fields lie side by side, so that following a chain reads little memory. */
export const FIELD = {
  scope: 0,
  row: 1,
  profile: 2,
  /** The bits of its offers that are in stock and in the price range. */
  offers: 3,
  /** What it is sorted by, and then its score, and then its turn among the stores' best. */
  value: 4,
  score: 5,
  turn: 6,
  next: 7,
} as const;

const STRIDE = 8;

/** The listings that a search has found so far, with those of one product chained together. Searches pass it on, since it is large. */
export class Hits {
  static #spare: Hits | undefined;

  scopes: readonly Scope[] = [];
  /** A hit's fields start at its number. */
  fields = new Float64Array();
  /** By product: the first of its chain. */
  first = new Int32Array();
  products = 0;
  /** By the lexicon's key: the product's number, plus 1. */
  #places = new Int32Array();
  #last = NONE;

  static async lend<T>(scopes: readonly Scope[], use: (hits: Hits) => Promise<T>): Promise<T> {
    const hits = Hits.#spare ?? new Hits();
    Hits.#spare = undefined;
    hits.#begin(scopes);
    const result = await use(hits);
    hits.scopes = [];
    Hits.#spare = hits;
    return result;
  }

  /** Returns the new hit, for its fields to be filled in. */
  add(key: number): number {
    this.#last += STRIDE;
    const isNew = this.#places[key] === 0;
    if (isNew) this.#places[key] = ++this.products;
    const product = (this.#places[key] as number) - 1;
    this.fields[this.#last + FIELD.next] = isNew ? NONE : (this.first[product] as number);
    this.first[product] = this.#last;
    return this.#last;
  }

  read(hit: number, field: number): number {
    return this.fields[hit + field] as number;
  }

  scopeOf(hit: number): Scope {
    return this.scopes[this.read(hit, FIELD.scope)] as Scope;
  }

  rowOf(hit: number): number {
    return this.read(hit, FIELD.row) | 0;
  }

  after(hit: number): number {
    return this.read(hit, FIELD.next) | 0;
  }

  chainFrom(first: number): number[] {
    const chain: number[] = [];
    for (let hit = first; hit !== NONE; hit = this.after(hit)) chain.push(hit);
    return chain;
  }

  #begin(scopes: readonly Scope[]): void {
    const rows = scopes.reduce((total, { index }) => total + index.size, 1);
    const keys = scopes[0]?.index.lexicon.keys.length ?? 0;
    if (rows > this.first.length)
      [this.first, this.fields] = [new Int32Array(rows), new Float64Array(rows * STRIDE)];
    this.#places = keys > this.#places.length ? new Int32Array(keys) : this.#places.fill(0, 0, keys);
    this.scopes = scopes;
    this.products = 0;
    this.#last = NONE;
  }
}
