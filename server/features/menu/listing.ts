import type { Cents } from "../../../core/model/money.ts";
import type { Product } from "../../../core/model/product.ts";
import type { Special } from "../../../core/model/special.ts";
import type { Store } from "../../../core/model/store.ts";
import type { Weight } from "../../../core/model/weights.ts";
import { bestProductSpecial, type UnitSaving } from "../../../core/pricing/product-special.ts";
import { availableOffers } from "../../../core/rules/quantity.ts";
import { searchText } from "./text-search.ts";

/** A product as the menu shows it. Stock is read from `product` each time, since orders change it. */
export interface Listing {
  product: Product;
  /** Empty when the store hides prices. */
  prices: Map<Weight, { amount: Cents; saving: UnitSaving | null }>;
  searchName: string;
  searchText: string;
}

export function listProduct(product: Product, store: Store, offered: readonly Special[]): Listing {
  const prices: Listing["prices"] = new Map();
  for (const { weight, price } of store.hide_prices ? [] : product.offers) {
    const saving = bestProductSpecial({ product, weight, price }, offered);
    prices.set(weight, { amount: price - (saving?.amount ?? 0), saving });
  }
  const words = [
    product.name,
    product.brand,
    product.kind,
    store.custom_product_type_labels[product.kind],
    product.root_subtype,
    product.brand_subtype,
    product.category,
    product.amount,
    ...product.effects.map((effect) => effect.title),
    ...product.terpenes,
  ];
  return { product, prices, searchName: searchText(product.name), searchText: searchText(words.join(" ")) };
}

export function isInStock({ product }: Listing): boolean {
  return availableOffers(product).length > 0;
}

export function isOnSale({ product, prices }: Listing): boolean {
  return availableOffers(product).some((offer) => prices.get(offer.weight)?.saving?.amount);
}
