import type { ReservationMode } from "../model/fulfilment.ts";
import type { Kind } from "../model/kinds.ts";
import type { Offer, Product } from "../model/product.ts";
import { WEIGHT_TIERS, type Weight } from "../model/weights.ts";

const DEFAULT_MAX_QUANTITY = 5;

/** Pricing works unit by unit, so a cap such as 999999, meant as "no limit", must not reach it. */
export const HIGHEST_QUANTITY = 200;

export const LOW_STOCK_THRESHOLD = 4;

export function findOffer(product: Product, weight: Weight): Offer | undefined {
  return product.offers.find((offer) => offer.weight === weight);
}

/** So many of one weight. */
export interface Portion {
  weight: Weight;
  count: number;
}

/** How many of a weight can be cut from a jar of `grams`, after the other portions that come out of it. */
export function unitsFromJar(grams: number, weight: Weight, others: readonly Portion[] = []): number {
  const gramsOf = (tier: Weight): number => WEIGHT_TIERS[tier].grams ?? 0;
  const left = others.reduce(
    (rest, it) => (it.weight === weight ? rest : rest - it.count * gramsOf(it.weight)),
    grams,
  );
  return Math.max(0, Math.floor(left / gramsOf(weight)));
}

/** A bag's line, as far as stock goes. */
export type StockLine = Portion & { product: Pick<Product, "id"> };

/** How many of a weight are for sale to a bag that also holds `others`. Null if they are not counted. */
export function unitsLeft(product: Product, offer: Offer, others?: readonly StockLine[]): number | null {
  if (!others || !offer.stock || offer.jar === undefined) return offer.stock;
  const isFromJar = (line: StockLine): boolean =>
    line.product.id === product.id && findOffer(product, line.weight)?.jar !== undefined;
  return unitsFromJar(offer.jar, offer.weight, others.filter(isFromJar));
}

/** The most of one weight that a bag may hold beside its `others`; 0 when it cannot be bought. */
export function maxQuantity(product: Product, offer: Offer, others?: readonly StockLine[]): number {
  if (!product.visible) return 0;
  const cap = capOf(product, offer);
  return Math.min(cap, unitsLeft(product, offer, others) ?? cap);
}

/** The same where stock is no limit. */
export function capOf(product: Product, offer: Offer): number {
  if (product.kind === "flower" && !product.allow_multiple_flower_count) return 1;
  return Math.min(
    offer.max_cart_quantity ?? product.max_cart_quantity ?? DEFAULT_MAX_QUANTITY,
    HIGHEST_QUANTITY,
  );
}

/** The product with its cap for one mode. A weight's own cap still holds if it is lower. */
export function cappedFor(mode: ReservationMode, product: Product): Product {
  const cap = product[`max_cart_quantity_${mode}`];
  if (cap === null) return product;
  const offers = product.offers.map((offer) => ({
    ...offer,
    max_cart_quantity: Math.min(cap, offer.max_cart_quantity ?? cap),
  }));
  return { ...product, offers };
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
