import type { Kind } from "../model/kinds.ts";
import type { Offer, Product } from "../model/product.ts";
import type { Weight } from "../model/weights.ts";

const DEFAULT_MAX_QUANTITY = 5;

/** Pricing works unit by unit, so a cap such as 999999, meant as "no limit", must not reach it. */
const HIGHEST_QUANTITY = 200;

export const LOW_STOCK_THRESHOLD = 4;

/** The most of one weight that a bag may hold; 0 when it cannot be bought. */
export function maxQuantity(product: Product, offer: Offer): number {
  if (!product.visible) return 0;
  const cap =
    product.kind === "flower" && !product.allow_multiple_flower_count
      ? 1
      : (offer.max_cart_quantity ?? product.max_cart_quantity ?? DEFAULT_MAX_QUANTITY);
  return Math.min(cap, offer.stock ?? cap, HIGHEST_QUANTITY);
}

export function availableOffers(product: Product): Offer[] {
  return product.offers.filter((offer) => maxQuantity(product, offer) > 0);
}

/** The weight to preselect among those in stock, or null when the shopper has to choose. */
export function defaultWeight(kind: Kind, available: readonly Weight[]): Weight | null {
  if (available.length === 1) return available[0] ?? null;
  const usual: Weight[] = ["each", kind === "flower" ? "eighth_ounce" : "half_gram"];
  return usual.find((weight) => available.includes(weight)) ?? null;
}

/** Narrows a choice of weights, but never to nothing. */
export function preferring<T>(options: T[], isBetter: (option: T) => boolean): T[] {
  return options.some(isBetter) ? options.filter(isBetter) : options;
}
