import type * as v from "valibot";
import type { MenuProduct } from "../../../core/contract/product-shapes.ts";
import { RESERVATION_MODES } from "../../../core/model/fulfilment.ts";
import { profileOf } from "../../../core/model/special-types.ts";
import { amountOff } from "../../../core/pricing/discount.ts";
import { availableOffers, maxQuantity } from "../../../core/rules/quantity.ts";
import { localized } from "../../../core/words/localized.ts";
import { cashBackLabel } from "../cash-back/brand-specials.ts";
import { badgeText, centsOffText } from "./badge.ts";
import { isEligible, type Listing } from "./listing.ts";

type PresentedProduct = v.InferInput<typeof MenuProduct>;

/** Spreads a product's offers over the wire's per-weight fields. */
export function presentProduct(listing: Listing, storeId: number): PresentedProduct {
  const { product, prices } = listing;
  const available = availableOffers(product);
  const applicable = listing.specials.filter((special) => isEligible(listing, special));
  const savings = available.flatMap(({ weight, price }) => {
    const saving = prices.get(weight)?.saving;
    return saving ? { ...saving, isStacked: saving.amount !== amountOff(saving.special, price) } : [];
  });
  const sale = savings.find((saving) => saving.amount > 0);
  const special = sale?.special ?? applicable.find((it) => profileOf(it).isMultiBuy) ?? savings[0]?.special;
  const named = special && localized(special);
  const presented: PresentedProduct = {
    product_id: product.id,
    store_id: storeId,
    // Not first, or V8 would make new shapes for every product shown.
    ...localized(product),
    type: product.category ?? product.kind,
    aggregate_rating: listing.rating.average,
    review_count: listing.rating.count,
    image_urls: product.photos.map((photo) => photo.urls.original),
    available_weights: available.map((offer) => offer.weight),
    special_id: special?.id ?? null,
    special_title: named?.title ?? null,
    special_type: special?.special_type ?? null,
    special_amount: sale?.isStacked ? centsOffText(sale.amount) : special ? badgeText(special) : null,
    applicable_special_ids: applicable.map(({ id }) => id),
    special_custom_badge: named?.custom_badge ?? null,
    brand_special_prices: {},
    has_brand_discount: false,
  };

  const modes = RESERVATION_MODES.filter((mode) =>
    [special, ...savings.map((it) => it.special)].every((it) => it?.reservation_modes.includes(mode) ?? true),
  );
  if (modes.length < RESERVATION_MODES.length) presented.special_reservation_modes = modes;
  for (const offer of product.offers) {
    const { weight, price, stock, jar } = offer;
    if (jar !== undefined)
      presented.jar = { grams: jar, weights: [...(presented.jar?.weights ?? []), weight] };
    presented[`max_cart_quantity_${weight}`] = maxQuantity(product, offer);
    if (stock !== null) presented[`inventory_${weight}`] = stock;

    const current = prices.get(weight);
    if (current) presented[`price_${weight}`] = price;
    if (current?.cashBack && available.includes(offer)) {
      const { special: funded, amount } = current.cashBack;
      presented.has_brand_discount = true;
      presented.brand_special_prices[weight] = {
        brand_special_id: funded.id,
        title: funded.title,
        discount_label: cashBackLabel(funded),
        amount,
        price: Math.max(0, current.amount - amount),
      };
    }
    if (!current?.saving) continue;
    const { special: applied, amount } = current.saving;
    if (amount > 0) presented[`discounted_price_${weight}`] = current.amount;
    presented[`special_price_${weight}`] = {
      special_id: applied.id,
      price,
      discount_price: current.amount,
      discount_amount: amount,
      discount_type: applied.discount_type,
      discount_percent: applied.discount_percent,
      special_custom_badge: localized(applied).custom_badge,
    };
  }
  return presented;
}
