import type { CartProduct } from "../../core/contract/cart-shapes.ts";
import { tellHost } from "../host/connection.ts";
import { lineItem, type Seller, trackEcommerce } from "./ecommerce.ts";
import { profile } from "./page.ts";

export function track(name: string, properties: Record<string, unknown>): void {
  if (profile().sendsProductAnalytics) tellHost("analyticsEvent", { name, properties });
}

export function trackLineChange(
  before: CartProduct | undefined,
  after: CartProduct | undefined,
  store: Seller,
): void {
  const line = after ?? before;
  const difference = (after?.count ?? 0) - (before?.count ?? 0);
  if (!line || difference === 0) return;

  const productId = line.product_id;
  if (!before) track("cartItemAdd", { productId, product: line });
  else if (!after) track("cartItemRemoval", { productId });
  else track("cartItemChangeCount", { productId, count: after.count });
  const item = { ...lineItem(line), quantity: Math.abs(difference) };
  trackEcommerce(difference > 0 ? "add_to_cart" : "remove_from_cart", store, [item]);
}
