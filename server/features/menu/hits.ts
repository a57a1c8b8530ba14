import type { Scope } from "./menu-index.ts";

/** Ends a chain. */
export const NONE = 0;

/**
 * The listings that a search has found so far, numbered from 1, with those of one product chained together.
 * The columns are large, so one search after another uses the same.
 */
export class Hits {
  static #spare: Hits | undefined;

  scopes: readonly Scope[] = [];
  /** By hit. */
  scope = new Int32Array();
  row = new Int32Array();
  score = new Float64Array();
  /** The bits of its offers that are in stock and in the price range. */
  offers = new Int32Array();
  next = new Int32Array();
  /** By product: the first of its chain. */
  first = new Int32Array();
  products = 0;
  /** By the lexicon's key: the product's number, plus 1. */
  #places = new Int32Array();
  #count = 0;

  static async lend<T>(scopes: readonly Scope[], use: (hits: Hits) => Promise<T>): Promise<T> {
    const hits = Hits.#spare ?? new Hits();
    Hits.#spare = undefined;
    hits.#begin(scopes);
    const result = await use(hits);
    hits.scopes = [];
    Hits.#spare = hits;
    return result;
  }

  add(scope: number, row: number, key: number, score: number, offers: number): void {
    const hit = ++this.#count;
    const isNew = this.#places[key] === 0;
    if (isNew) this.#places[key] = ++this.products;
    const product = (this.#places[key] as number) - 1;
    this.scope[hit] = scope;
    this.row[hit] = row;
    this.score[hit] = score;
    this.offers[hit] = offers;
    this.next[hit] = isNew ? NONE : (this.first[product] as number);
    this.first[product] = hit;
  }

  scopeOf(hit: number): Scope {
    return this.scopes[this.scope[hit] as number] as Scope;
  }

  rowOf(hit: number): number {
    return this.row[hit] as number;
  }

  after(hit: number): number {
    return this.next[hit] as number;
  }

  chainFrom(first: number): number[] {
    const chain: number[] = [];
    for (let hit = first; hit !== NONE; hit = this.after(hit)) chain.push(hit);
    return chain;
  }

  #begin(scopes: readonly Scope[]): void {
    const rows = scopes.reduce((total, { index }) => total + index.size, 1);
    const keys = scopes[0]?.index.lexicon.keys.length ?? 0;
    if (rows > this.row.length) {
      for (const column of ["scope", "row", "offers", "next", "first"] as const)
        this[column] = new Int32Array(rows);
      this.score = new Float64Array(rows);
    }
    this.#places = keys > this.#places.length ? new Int32Array(keys) : this.#places.fill(0, 0, keys);
    this.scopes = scopes;
    this.products = 0;
    this.#count = 0;
  }
}
