import type * as v from "valibot";
import type { MenuProduct } from "../../../core/contract/product-shapes.ts";
import { formatMoney, toDollars } from "../../../core/model/money.ts";
import type { Special } from "../../../core/model/special.ts";
import { availableOffers, maxQuantity } from "../../../core/rules/quantity.ts";
import type { Listing } from "./listing.ts";

type PresentedProduct = v.InferInput<typeof MenuProduct>;

/** Spreads a product's offers over the wire's per-weight fields. */
export function presentProduct({ product, prices }: Listing, storeId: number): PresentedProduct {
  const available = availableOffers(product);
  const savings = available.flatMap((offer) => prices.get(offer.weight)?.saving ?? []);
  const special = (savings.find((saving) => saving.amount > 0) ?? savings[0])?.special;
  const presented: PresentedProduct = {
    ...product,
    product_id: product.id,
    store_id: storeId,
    image_urls: product.photos.map((photo) => photo.urls.original),
    available_weights: available.map((offer) => offer.weight),
    special_id: special?.id ?? null,
    special_title: special?.title ?? null,
    special_amount: special ? amountLabel(special) : null,
    special_custom_badge: special?.custom_badge ?? null,
  };

  for (const offer of product.offers) {
    const { weight, price, stock } = offer;
    presented[`max_cart_quantity_${weight}`] = maxQuantity(product, offer);
    if (stock !== null) presented[`inventory_${weight}`] = stock;

    const current = prices.get(weight);
    if (current) presented[`price_${weight}`] = price;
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
      special_custom_badge: applied.custom_badge,
    };
  }
  return presented;
}

/** "25% OFF", "$5 OFF" or "$20"; null for a special that only shows a badge. */
function amountLabel(special: Special): string | null {
  const dollars = (cents: number): string => formatMoney(toDollars(cents)).replace(/\.00$/, "");
  switch (special.discount_type) {
    case "percent":
      return special.discount_percent ? `${special.discount_percent}% OFF` : null;
    case "dollar_amount":
      return special.discount_dollar_amount ? `${dollars(special.discount_dollar_amount)} OFF` : null;
    case "target_price":
      return special.discount_target_price ? dollars(special.discount_target_price) : null;
  }
}
