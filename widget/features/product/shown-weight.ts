import type { ProductSummary } from "../../../core/contract/product-shapes.ts";
import type { Weight } from "../../../core/model/weights.ts";
import { defaultWeight } from "../../../core/rules/quantity.ts";

/** The filters of a listing that pick among a product's weights. */
export interface WeightFilters {
  weights: readonly string[];
  minPrice: number;
  maxPrice: number;
}

/** The one weight whose price a card shows. Under "Up to $20" it is one that costs no more. */
export function shownWeight(product: ProductSummary, filters?: WeightFilters): Weight | undefined {
  const reducedPrice = (weight: Weight): number | undefined => product[`discounted_price_${weight}`];
  const isAskedFor = (weight: Weight): boolean => {
    const price = reducedPrice(weight) ?? product[`price_${weight}`];
    if (!filters || price === undefined) return true;
    const { weights, minPrice, maxPrice } = filters;
    return (weights.length === 0 || weights.includes(weight)) && price >= minPrice && price <= maxPrice;
  };
  const asked = preferring(product.available_weights, isAskedFor);
  const shown = preferring(asked, (weight) => reducedPrice(weight) !== undefined);
  return defaultWeight(product.kind, shown) ?? shown[0];
}

function preferring(weights: Weight[], isBetter: (weight: Weight) => boolean): Weight[] {
  return weights.some(isBetter) ? weights.filter(isBetter) : weights;
}
