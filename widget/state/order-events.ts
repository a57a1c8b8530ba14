import type { Cart, OrderLine } from "../../core/contract/cart-shapes.ts";
import type { Reservation } from "../../core/contract/reservations.ts";
import { sum, toCents, toDollars } from "../../core/model/money.ts";
import { track } from "./analytics.ts";
import { lineItem, toMoney, trackEcommerce } from "./ecommerce.ts";

/** The shopper's code, if it saves them anything. */
export function couponOf({ promo_code, applied_specials }: Cart): string | undefined {
  return (applied_specials.some((it) => it.by_promo_code) && promo_code) || undefined;
}

/** For a whole bag or order. Rewards come off its goods, so each item bears its share of them. */
export function trackGoods(
  event: string,
  { store, products, pos_cart }: Pick<Cart, "store" | "pos_cart"> & { products: OrderLine[] },
  more?: object,
): void {
  const value = toMoney(pos_cart.discounted_subtotal - pos_cart.reward_total);
  const share = value / sum(products.map((line) => line.discounted_total)) || 0;
  const items = products.map((line) => lineItem(line, share));
  trackEcommerce(event, store, items, { value, ...more });
}

export function trackCheckoutStep(event: string, cart: Cart, more?: object): void {
  trackGoods(event, cart, { coupon: couponOf(cart), ...more });
}

/** Trackers book this as a sale, so it is sent when the order is placed and never from its receipt. */
export function trackOrder(cartId: number, order: Reservation, coupon: string | undefined): void {
  const totals = order.pos_cart;
  track("checkout", {
    cartId,
    orderId: order.id,
    estimatedTotal: totals.total,
    deliveryFee: totals.delivery_fee,
    salesTax: totals.sales_tax,
    storeTax: totals.store_tax,
    discountTotal: toDollars(toCents(totals.discount_total + totals.reward_total)),
    products: order.products.map(soldProduct),
  });
  trackGoods("purchase", order, {
    transaction_id: String(order.id),
    tax: toMoney(totals.store_tax + totals.sales_tax),
    shipping: totals.delivery_fee,
    coupon,
  });
}

function soldProduct({ product_id, name, category, kind, unit_price, count }: OrderLine): object {
  return { product_id, name, category: category ?? kind, unit_price, count };
}
