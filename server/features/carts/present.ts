import type * as v from "valibot";
import type { Cart, CartProduct, PosCart } from "../../../core/contract/cart-shapes.ts";
import { modeSettings } from "../../../core/rules/mode-settings.ts";
import { maxQuantity } from "../../../core/rules/quantity.ts";
import { presentStore } from "../stores/present.ts";
import type { Bag } from "./bag.ts";

export function presentLines({ lines, priced }: Bag): v.InferInput<typeof CartProduct>[] {
  return lines.map(({ product, offer, count }, index) => {
    const pricedLine = priced.lines[index];
    if (!pricedLine) throw new Error("Pricing returned fewer lines than it was given");
    const specialId = pricedLine.units.flat()[0]?.specialId;
    const special = priced.applied.find((applied) => applied.special.id === specialId)?.special;
    return {
      id: product.id,
      product_id: product.id,
      price_id: offer.weight,
      count,
      name: product.name,
      brand: product.brand,
      kind: product.kind,
      category: product.category,
      root_subtype: product.root_subtype,
      brand_subtype: product.brand_subtype,
      url_slug: product.url_slug,
      photos: product.photos.slice(0, 1),
      amount: product.amount,
      quantity_value: product.quantity_value,
      quantity_units: product.quantity_units,
      net_weight_grams: product.net_weight_grams,
      thc_dosage_milligrams: product.dosage,
      unit_price: offer.price,
      item_total: pricedLine.listTotal,
      discounted_total: pricedLine.total,
      special_id: special?.id ?? null,
      special_title: special?.title ?? null,
      max_cart_quantity: maxQuantity(product, offer),
    };
  });
}

export function presentTotals({ store, priced: { totals } }: Bag): v.InferInput<typeof PosCart> {
  return {
    item_total: totals.itemTotal,
    discount_total: totals.discountTotal,
    discounted_subtotal: totals.discountedSubtotal,
    store_tax: totals.storeTax,
    sales_tax: totals.salesTax,
    tax_included: store.tax_included,
    rounding_amount: totals.rounding,
    total: totals.total,
  };
}

export function presentCart(bag: Bag): v.InferInput<typeof Cart> {
  const { cart, store } = bag;
  const { totals } = bag.priced;
  return {
    id: cart.id,
    uuid: cart.uuid,
    status: "pending",
    store: presentStore(store),
    reservation_mode: cart.reservation_mode,
    products: presentLines(bag),
    unavailable_products: bag.unavailable.map((line) => ({
      product_id: line.product_id,
      price_id: line.weight,
      name: line.name,
      available_count: line.available,
    })),
    item_total: totals.itemTotal,
    product_discounts_total: totals.discountTotal,
    all_discounts_total: totals.discountTotal,
    discounted_product_total: totals.discountedSubtotal,
    discounted_subtotal: totals.discountedSubtotal,
    store_tax_amount: totals.storeTax,
    sales_tax_amount: totals.salesTax,
    sales_tax_rate: store.sales_tax_rate,
    tax_included: store.tax_included,
    pos_cart: presentTotals(bag),
    payment_options: modeSettings(store, cart.reservation_mode).paymentOptions,
    checkout_blockers: bag.blockers,
  };
}
