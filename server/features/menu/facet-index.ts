import { FACETS, type Facet } from "../../../core/contract/products.ts";
import type { Offer } from "../../../core/model/product.ts";
import { availableOffers } from "../../../core/rules/quantity.ts";
import { isReduced, type Listing } from "./listing.ts";

/** One value of one facet. Letter case is ignored, and the first spelling met is the one shown. */
export interface FacetValue {
  id: number;
  facet: Facet;
  /** The facet's own bit. */
  bit: number;
  value: string;
}

/** Numbers a menu's facet values, so that counting them takes no look-up by text. */
export class FacetIndex {
  readonly values: FacetValue[] = [];
  readonly #byText = new Map<string, FacetValue>();
  readonly #usual = new Map<Listing, { offers: Offer[]; values: FacetValue[] }>();

  constructor(listings: readonly Listing[]) {
    for (const listing of listings) {
      const offers = availableOffers(listing.product);
      this.#usual.set(listing, { offers, values: this.#read(listing, offers) });
    }
  }

  find(facet: Facet, value: string): FacetValue | undefined {
    return this.#byText.get(`${facet} ${value.toLowerCase()}`);
  }

  /** `offers` are those in stock and in the price range. */
  valuesOf(listing: Listing, offers: Offer[]): FacetValue[] {
    const usual = this.#usual.get(listing);
    if (usual?.offers.length === offers.length && usual.offers.every((it, at) => it === offers[at]))
      return usual.values;
    const fixed = usual?.values.filter(
      ({ facet, value }) => facet !== "weight" && !(facet === "deals" && value === "sale"),
    );
    return fixed ? [...fixed, ...this.#readOffers(listing, offers)] : this.#read(listing, offers);
  }

  #read(listing: Listing, offers: Offer[]): FacetValue[] {
    const { product, effects, deals } = listing;
    return [
      ...(["kind", "category", "brand", "root_subtype"] as const).flatMap((facet) => {
        const value = product[facet];
        return value ? this.#number(facet, value) : [];
      }),
      ...effects.map((effect) => this.#number("effects", effect)),
      ...deals.map((deal) => this.#number("deals", deal)),
      ...this.#readOffers(listing, offers),
    ];
  }

  #readOffers(listing: Listing, offers: Offer[]): FacetValue[] {
    const weights = offers.map(({ weight }) => this.#number("weight", weight));
    const isOnSale = offers.some((offer) => isReduced(listing, offer));
    return isOnSale ? [...weights, this.#number("deals", "sale")] : weights;
  }

  #number(facet: Facet, value: string): FacetValue {
    const known = this.find(facet, value);
    if (known) return known;
    const added = { id: this.values.length, facet, bit: bitOf(facet), value };
    this.values.push(added);
    this.#byText.set(`${facet} ${value.toLowerCase()}`, added);
    return added;
  }
}

export function bitOf(facet: Facet): number {
  return 1 << FACETS.indexOf(facet);
}

const indexes = new WeakMap<readonly Listing[], FacetIndex>();

export function facetIndexOf(all: readonly Listing[]): FacetIndex {
  const index = indexes.get(all) ?? new FacetIndex(all);
  indexes.set(all, index);
  return index;
}
