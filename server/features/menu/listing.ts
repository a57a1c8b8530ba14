import { type Deal, GROUP_DEALS } from "../../../core/model/deals.ts";
import type { Cents } from "../../../core/model/money.ts";
import type { Offer, Product } from "../../../core/model/product.ts";
import type { Rating } from "../../../core/model/review.ts";
import { BUNDLE_PARTS, type BundlePart, type Special } from "../../../core/model/special.ts";
import { groupOf, profileOf } from "../../../core/model/special-types.ts";
import type { Store } from "../../../core/model/store.ts";
import type { Weight } from "../../../core/model/weights.ts";
import { cashBackOn } from "../../../core/pricing/cash-back.ts";
import { bestProductSpecial, type UnitSaving } from "../../../core/pricing/product-special.ts";
import { coversItem } from "../../../core/pricing/selectors.ts";
import { isInBundle } from "../../../core/pricing/specials/bundle.ts";
import type { BrandSpecial, PricedLine } from "../../../core/pricing/types.ts";
import { availableOffers, maxQuantity } from "../../../core/rules/quantity.ts";

/** A product as the menu shows it. Stock is read from `product` each time, since orders change it. */
export interface Listing {
  product: Product;
  /** Empty when the store hides prices. */
  prices: Map<Weight, { amount: Cents; saving: UnitSaving | null; cashBack: PricedLine["cashBack"] }>;
  /** The specials on offer that name some weight of it, whether or not they lower its price. */
  specials: Special[];
  /** All but "sale", which depends on the weights in stock. */
  deals: Deal[];
  effects: string[];
  rating: Rating;
}

export function listProduct(
  product: Product,
  store: Store,
  offered: readonly Special[],
  rating: Rating,
  brandSpecials: readonly BrandSpecial[] = [],
): Listing {
  const prices: Listing["prices"] = new Map();
  const offers = store.hide_prices ? [] : product.offers;
  const specials = offered.filter(
    (special) => profileOf(special).isShownOnProducts && covers(special, product, offers),
  );
  for (const { weight, price } of offers) {
    const saving = bestProductSpecial({ product, weight, price }, specials, store.max_specials_per_cart);
    const cashBack = cashBackOn({ product, weight, price, count: 1 }, brandSpecials);
    prices.set(weight, { amount: price - (saving?.amount ?? 0), saving, cashBack });
  }
  const groups = offered.filter(
    (special) => profileOf(special).isForGroup && covers(special, product, offers),
  );
  return {
    product,
    prices,
    specials,
    deals: [...new Set([...specials, ...groups].flatMap(dealsOf))],
    effects: [...new Map(product.effects.map(({ title }) => [title.toLowerCase(), title])).values()],
    rating,
  };
}

function dealsOf(special: Special): Deal[] {
  const group = groupOf(special);
  if (group) return GROUP_DEALS.filter((deal) => group.type.toLowerCase().includes(deal));
  const deals: Deal[] = profileOf(special).isMultiBuy ? ["bundle"] : [];
  return special.schedule.length > 0 ? [...deals, "daily"] : deals;
}

export function isInStock({ product }: Listing): boolean {
  return product.offers.some((offer) => maxQuantity(product, offer) > 0);
}

export function isReduced({ prices }: Listing, { weight }: Offer): boolean {
  return Boolean(prices.get(weight)?.saving?.amount);
}

export function hasSpecial({ product, prices, specials }: Listing, offer: Offer): boolean {
  const isInDeal = (special: Special): boolean =>
    profileOf(special).isMultiBuy && covers(special, product, [offer]);
  return Boolean(prices.get(offer.weight)?.saving) || specials.some(isInDeal);
}

export function isOnSale(listing: Listing): boolean {
  return availableOffers(listing.product).some((offer) => isReduced(listing, offer));
}

/** Whether a weight in stock counts towards the special, or towards one part of a bundle. */
export function isEligible({ product }: Listing, special: Special, part?: BundlePart): boolean {
  return covers(special, product, availableOffers(product), part);
}

function covers(special: Special, product: Product, offers: readonly Offer[], part?: BundlePart): boolean {
  return offers.some(({ weight, price }) => {
    const item = { product, weight, price };
    if (!profileOf(special).hasParts) return coversItem(special.rules, item);
    return (part ? [part] : BUNDLE_PARTS).some((side) => isInBundle(side, special, item));
  });
}
