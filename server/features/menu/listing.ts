import type { Cents } from "../../../core/model/money.ts";
import type { Offer, Product } from "../../../core/model/product.ts";
import { BUNDLE_PARTS, type BundlePart, type Special } from "../../../core/model/special.ts";
import type { Store } from "../../../core/model/store.ts";
import type { Weight } from "../../../core/model/weights.ts";
import { bestProductSpecial, type UnitSaving } from "../../../core/pricing/product-special.ts";
import { coversItem } from "../../../core/pricing/selectors.ts";
import { isInBundle } from "../../../core/pricing/specials/bundle.ts";
import { availableOffers } from "../../../core/rules/quantity.ts";
import { searchText } from "./text-search.ts";

/** A product as the menu shows it. Stock is read from `product` each time, since orders change it. */
export interface Listing {
  product: Product;
  /** Empty when the store hides prices. */
  prices: Map<Weight, { amount: Cents; saving: UnitSaving | null }>;
  /** The specials on offer that name some weight of it, whether or not they lower its price. */
  specials: Special[];
  searchName: string;
  searchText: string;
}

export function listProduct(product: Product, store: Store, offered: readonly Special[]): Listing {
  const prices: Listing["prices"] = new Map();
  const offers = store.hide_prices ? [] : product.offers;
  const specials = offered.filter((special) => isAboutProducts(special) && covers(special, product, offers));
  for (const { weight, price } of offers) {
    const saving = bestProductSpecial({ product, weight, price }, specials, store.max_specials_per_cart);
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
  return {
    product,
    prices,
    specials,
    searchName: searchText(product.name),
    searchText: searchText(words.join(" ")),
  };
}

export function isInStock({ product }: Listing): boolean {
  return availableOffers(product).length > 0;
}

export function isOnSale({ product, prices }: Listing): boolean {
  return availableOffers(product).some((offer) => prices.get(offer.weight)?.saving?.amount);
}

/** Whether a weight in stock counts towards the special, or towards one part of a bundle. */
export function isEligible({ product }: Listing, special: Special, part?: BundlePart): boolean {
  return covers(special, product, availableOffers(product), part);
}

function covers(special: Special, product: Product, offers: readonly Offer[], part?: BundlePart): boolean {
  return offers.some(({ weight, price }) => {
    const item = { product, weight, price };
    if (special.special_type !== "bundle") return coversItem(special.rules, item);
    return (part ? [part] : BUNDLE_PARTS).some((side) => isInBundle(side, special, item));
  });
}

function isAboutProducts({ special_type }: Special): boolean {
  return special_type !== "cart_total" && special_type !== "qualified_group";
}
