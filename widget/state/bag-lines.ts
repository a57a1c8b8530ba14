import { atom, type WritableAtom } from "nanostores";
import type { ApiFailure } from "../../client/failure.ts";
import type { Cart, CartProduct } from "../../core/contract/cart-shapes.ts";
import type { Weight } from "../../core/model/weights.ts";
import { t } from "../../core/words/t.ts";
import { expireQueries } from "../api/query-cache.ts";
import { api } from "../api/request.ts";
import { MESSAGES } from "../copy/messages.ts";
import { afterPaint } from "../dom/after-paint.ts";
import { trackLineChange } from "./analytics.ts";
import { $keptCart, acceptCart, cartUuid, inTurn, isCartGone, itemCount, reloadBag } from "./bag.ts";
import { $unanswered, isSameLine, type LineChange } from "./bag-counts.ts";
import { customerTypeFor } from "./customer-type.ts";
import { $dialog } from "./dialogs.ts";
import { $announcement, notify } from "./notices.ts";
import { appMode } from "./page.ts";
import { noteLateChange } from "./sent-order.ts";
import { deviceId } from "./visitor.ts";

export function findLine(
  cart: Cart | null,
  productId: number,
  weight: Weight | null,
): CartProduct | undefined {
  return cart?.products.find((line) => line.id === productId && line.price_id === weight);
}

/** Rejects with the server's refusal, leaving the bag as it was. For another store's product it also asks. */
export async function setLine(change: LineChange): Promise<void> {
  $unanswered.set([...$unanswered.get(), change]);
  try {
    await inTurn(async () => {
      // Of several quick taps on one line, only the last needs sending.
      if (change === $unanswered.get().findLast((other) => isSameLine(change, other)))
        await applyChange(change);
    });
  } catch (error) {
    if ((error as ApiFailure).code === "cart_store_mismatch") askToReplace(change);
    // The change may have been made all the same.
    if ((error as ApiFailure).isInconclusive) void reloadBag();
    throw error;
  } finally {
    $unanswered.set($unanswered.get().filter((other) => other !== change));
  }
}

/** For the shopper's own taps: a refusal is shown to them. Resolves to whether it worked. */
export function changeLine(change: LineChange): Promise<boolean> {
  const storeId = $keptCart.get().cart?.store.id;
  if (storeId !== undefined && storeId !== change.storeId) {
    askToReplace(change);
    return Promise.resolve(false);
  }
  // The new count is drawn before the request is made.
  void inTurn(afterPaint);
  return setLine(change).then(() => true, reportRefusal);
}

export function reportRefusal(error: ApiFailure): false {
  if (error.code === "cart_store_mismatch" || error.code === "cart_not_pending") return false;
  notify(error.isInconclusive ? MESSAGES.fetchFailed : error.message);
  // The menu offered something that the server refused, so the menu is out of date.
  if (!error.isInconclusive) expireQueries();
  return false;
}

async function applyChange(change: LineChange): Promise<void> {
  const cart = await sendChange(change).catch((error: ApiFailure) => {
    const { cart: shown, status } = $keptCart.get();
    // Sent again, a new count for an ordered line would start a second order of it.
    if (
      error.code === "cart_not_pending" &&
      findLine(shown, change.productId, change.replaces ?? change.weight)
    ) {
      noteLateChange();
      throw error;
    }
    const isEmptyElsewhere = error.code === "cart_store_mismatch" && !shown && status === "ready";
    if (!isCartGone(error) && !isEmptyElsewhere) throw error;
    acceptCart(null);
    return sendChange(change);
  });
  const before = findLine($keptCart.get().cart, change.productId, change.weight);
  const after = findLine(cart, change.productId, change.weight);
  const store = (cart ?? $keptCart.get().cart)?.store;
  const replaced = findLine($keptCart.get().cart, change.productId, change.replaces ?? null);
  acceptCart(cart);
  if (!store) return;
  trackLineChange(replaced, undefined, store);
  trackLineChange(before, after, store);

  const news = after
    ? t("{name}, quantity {count}.", { name: after.name, count: after.count })
    : t("Removed {name}.", { name: before?.name ?? t("the item") });
  $announcement.set(`${news} ${t("Items in your bag: {count}.", { count: itemCount(cart) })}`);
}

async function sendChange(change: LineChange): Promise<Cart | null> {
  const cart_uuid = cartUuid();
  if (change.count > 0) return sendLine(cart_uuid, change);
  if (!cart_uuid) return null;
  const request = { params: { product_id: change.productId }, body: { cart_uuid, price_id: change.weight } };
  return (await api("DELETE /cart_products/:product_id", request)).cart;
}

/** The line from another store that waits for an answer to "Start new bag?". */
export const $replacement: WritableAtom<LineChange | null> = atom(null);

function askToReplace(change: LineChange): void {
  $replacement.set(change);
  $dialog.set("replaceCart");
}

/** Without a cart's id it starts a cart. */
export async function sendLine(cart_uuid: string | null, line: LineChange): Promise<Cart> {
  const product = { product_id: line.productId, price_id: line.weight, count: line.count };
  const body = {
    cart_uuid,
    store_id: line.storeId,
    customer_type: customerTypeFor(line.storeId),
    app_mode: appMode(),
    j_device_id: deviceId(),
    product,
    replaces_price_id: line.replaces,
  };
  return (await api("POST /cart_products", { body })).cart;
}
