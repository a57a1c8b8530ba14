import { atom, type WritableAtom } from "nanostores";
import type { Cart, CartProduct } from "../../core/contract/cart-shapes.ts";
import type { Weight } from "../../core/model/weights.ts";
import { expireQueries } from "../api/query-cache.ts";
import { type ApiFailure, api } from "../api/request.ts";
import { MESSAGES } from "../copy/messages.ts";
import { trackLineChange } from "./analytics.ts";
import { $bag, acceptCart, cartUuid, inTurn, isCartGone, itemCount } from "./bag.ts";
import { $announcement, notify } from "./notices.ts";
import { page } from "./page.ts";

export interface LineChange {
  storeId: number;
  productId: number;
  weight: Weight;
  /** The new count, not a difference. Zero removes the line. */
  count: number;
}

/** Asked for and not yet answered, oldest first. Screens show these counts at once. */
export const $unanswered: WritableAtom<LineChange[]> = atom([]);

export function findLine(
  cart: Cart | null,
  productId: number,
  weight: Weight | null,
): CartProduct | undefined {
  return cart?.products.find((line) => line.id === productId && line.price_id === weight);
}

/** Rejects with the server's refusal, leaving the bag as it was. */
export async function setLine(change: LineChange): Promise<void> {
  $unanswered.set([...$unanswered.get(), change]);
  try {
    await inTurn(() => applyChange(change));
  } finally {
    $unanswered.set($unanswered.get().filter((other) => other !== change));
  }
}

/** For the shopper's own taps: a refusal is shown to them. Resolves to whether it worked. */
export function changeLine(change: LineChange): Promise<boolean> {
  return setLine(change).then(() => true, reportRefusal);
}

export function removeUnavailable(): Promise<boolean> {
  return inTurn(async () => {
    const cart_uuid = cartUuid();
    if (cart_uuid) acceptCart((await api("DELETE /cart_products/unavailable", { body: { cart_uuid } })).cart);
    return true;
  }).catch(reportRefusal);
}

function reportRefusal(error: ApiFailure): false {
  notify(error.isInconclusive ? MESSAGES.fetchFailed : error.message);
  // The menu offered something that the server refused, so the menu is out of date.
  if (!error.isInconclusive) expireQueries();
  return false;
}

async function applyChange(change: LineChange): Promise<void> {
  const cart = await sendChange(change).catch((error) => {
    if (!isCartGone(error)) throw error;
    acceptCart(null);
    return sendChange(change);
  });
  const before = findLine($bag.get().cart, change.productId, change.weight);
  const after = findLine(cart, change.productId, change.weight);
  const currency = (cart ?? $bag.get().cart)?.store.currency ?? "USD";
  acceptCart(cart);
  trackLineChange(before, after, currency);

  const news = after ? `${after.name}, quantity ${after.count}.` : `Removed ${before?.name ?? "the item"}.`;
  $announcement.set(`${news} Items in your bag: ${itemCount(cart)}.`);
}

async function sendChange({ storeId, productId, weight, count }: LineChange): Promise<Cart | null> {
  const cart_uuid = cartUuid();
  if (count > 0) {
    const product = { product_id: productId, price_id: weight, count };
    const body = { cart_uuid, store_id: storeId, app_mode: page().mode, product };
    return (await api("POST /cart_products", { body })).cart;
  }
  if (!cart_uuid) return null;
  const request = { params: { product_id: productId }, body: { cart_uuid, price_id: weight } };
  return (await api("DELETE /cart_products/:product_id", request)).cart;
}
