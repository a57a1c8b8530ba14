import { FACETS, type Facet } from "../../../core/contract/products.ts";
import type { Product } from "../../../core/model/product.ts";
import { Vocabulary } from "./vocabulary.ts";

/** One value of one facet, in any letter case. */
export interface FacetValue {
  id: number;
  facet: Facet;
  /** The facet's own bit. */
  bit: number;
}

/** The facet values of a listing. Many share one, so it is judged once for all of a product's. */
export interface Profile {
  /** Those that hold whichever weights are in stock. */
  values: number[];
  /** One for each offer. */
  weights: number[];
  /** A bit for each offer that is on sale. */
  reduced: number;
}

/** How menus that are searched together agree on what is one brand, and one product. */
export interface Naming {
  brandOf: (spelling: string) => { id: string; name: string } | null;
  keyOf: (product: Product) => string;
}

export function bitOf(facet: Facet): number {
  return 1 << FACETS.indexOf(facet);
}

/** Numbers the words, facet values and products of the menus that share it, so that a search compares no text. */
export class Lexicon {
  readonly vocabulary = new Vocabulary();
  readonly values: FacetValue[] = [];
  readonly keys: string[] = [];
  readonly profiles: Profile[] = [];
  readonly #naming: Naming | undefined;
  readonly #byText = new Map<string, FacetValue>();
  readonly #profileNumbers = new Map<string, number>();
  readonly #keyNumbers = new Map<string, number>();

  constructor(naming?: Naming) {
    this.#naming = naming;
  }

  findValue(facet: Facet, text: string): FacetValue | undefined {
    return this.#byText.get(`${facet} ${this.#identify(facet, text)?.id}`);
  }

  /** With the name to show for it. */
  addValue(facet: Facet, text: string): [FacetValue, string] | undefined {
    const identity = this.#identify(facet, text);
    if (!identity) return undefined;
    let value = this.#byText.get(`${facet} ${identity.id}`);
    if (!value) {
      value = { id: this.values.length, facet, bit: bitOf(facet) };
      this.values.push(value);
      this.#byText.set(`${facet} ${identity.id}`, value);
    }
    return [value, identity.name];
  }

  addProfile(profile: Profile): number {
    const text = `${profile.values} ${profile.weights} ${profile.reduced}`;
    const number = this.#profileNumbers.get(text) ?? this.profiles.push(profile) - 1;
    this.#profileNumbers.set(text, number);
    return number;
  }

  /** -1 for an unknown key. */
  findKey(key: string): number {
    return this.#keyNumbers.get(key) ?? -1;
  }

  addProduct(product: Product): number {
    const key = this.#naming?.keyOf(product);
    if (key === undefined) return this.keys.push("") - 1;
    if (!this.#keyNumbers.has(key)) this.#keyNumbers.set(key, this.keys.push(key) - 1);
    return this.findKey(key);
  }

  #identify(facet: Facet, text: string): { id: string; name: string } | null {
    return facet === "brand" && this.#naming
      ? this.#naming.brandOf(text)
      : { id: text.toLowerCase(), name: text };
  }
}
