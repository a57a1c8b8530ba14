import type { RequestOf } from "../../client/calls.ts";
import type { ApiFailure } from "../../client/failure.ts";
import type { Cart } from "../../core/contract/cart-shapes.ts";
import type { CheckoutAnswer, Reservation } from "../../core/contract/reservations.ts";
import { t } from "../../core/words/t.ts";
import { expireQueries } from "../api/query-cache.ts";
import { api } from "../api/request.ts";
import { acceptCart, cartUuid } from "./bag.ts";
import { $form, EMPTY_FORM } from "./checkout-form.ts";
import { $announcement } from "./notices.ts";
import { couponOf, trackOrder } from "./order-events.ts";
import { profile } from "./page.ts";
import { PATHS } from "./paths.ts";
import { $placed, findPlacedOrder, rememberOrder } from "./placed-orders.ts";
import { navigate } from "./route.ts";
import type { SentOrder } from "./sent-order.ts";
import { $orderSearch, sentOrder, sentOrderKey } from "./sent-order.ts";
import { $user } from "./session.ts";
import { writeStored } from "./storage.ts";
import { randomId } from "./visitor.ts";

let search: Promise<boolean> | undefined;

/** Every try for one cart has the same key, which will find its order. */
export function noteSentOrder(cart: Cart): SentOrder {
  const { id: cartId, uuid } = cart;
  const earlier = sentOrder();
  const checkout_key = earlier?.uuid === uuid ? earlier.checkout_key : randomId();
  const sent = { uuid, cartId, checkout_key, sentAt: Date.now(), coupon: couponOf(cart) };
  writeStored(sentOrderKey(), sent);
  return sent;
}

/** Placing an order saves what was typed, so what waits now was typed after it. A refused code is no such thing. */
function hasLateEdit({ delivery_address }: Reservation): boolean {
  const { edits, editErrors } = $form.get();
  return Boolean(
    (delivery_address && edits.address) || edits.tip || (edits.code && !editErrors.code?.isRefusal),
  );
}

export function showPlacedOrder(sent: SentOrder, { reservation, warning_message }: CheckoutAnswer): void {
  const isItsForm = $form.get().cartUuid === sent.uuid;
  const hasLateChange = sentOrder()?.hasLateChange || (isItsForm && hasLateEdit(reservation));
  const warnings = [
    hasLateChange && t("Your order had already been placed, so your last change is not part of it."),
    warning_message,
  ];
  writeStored(sentOrderKey(), null);
  // Another tab may have found it first.
  if (!findPlacedOrder(reservation.uuid)) trackOrder(sent.cartId, reservation, sent.coupon);
  rememberOrder(reservation, sent.uuid, warnings.filter(Boolean).join(" ") || null);
  // A screen reader would still find the old count of the bag on the receipt.
  $announcement.set("");
  const { isShared } = profile();
  if (isShared) $placed.set(reservation);
  const receipt = $user.get()
    ? `/profile/reservations/${reservation.id}/receipt`
    : `${PATHS.receipt}/${reservation.uuid}`;
  navigate(isShared ? `/cart/${sent.cartId}/thankyou` : receipt, { replace: true });
  if (cartUuid() === sent.uuid) acceptCart(null);
  if (isItsForm) $form.set(EMPTY_FORM);
  expireQueries();
}

/** The form as it is now, so that the server can name what the order lacks. */
function wantedFor({ uuid }: SentOrder): RequestOf<"POST /carts/find_checkout">["body"]["wanted"] {
  const { cartUuid, customer, slotFrom, message, vehicle } = $form.get();
  return cartUuid === uuid
    ? { customer, message, vehicle, slot: slotFrom ? { from: slotFrom } : null }
    : null;
}

async function askFor(sent: SentOrder): Promise<boolean> {
  const { uuid, checkout_key } = sent;
  const isGone = cartUuid() !== uuid;
  $orderSearch.set("busy");
  const body = { uuid, checkout_key, wanted: wantedFor(sent) };
  const answer = await api("POST /carts/find_checkout", { body }).catch((failure: ApiFailure) => {
    if (failure.code === "reservation_not_found") return null;
    $orderSearch.set("failed");
    throw failure;
  });
  if (answer) showPlacedOrder(sent, answer);
  // While the cart stands, the order may still be on its way.
  else if (isGone) writeStored(sentOrderKey(), null);
  $orderSearch.set("none");
  return answer !== null;
}

/** Shows the receipt of an unanswered order, and resolves to whether it has one. Rejects if that cannot be told. */
export function findSentOrder(): Promise<boolean> {
  const sent = sentOrder();
  if (!sent) {
    $orderSearch.set("none");
    return Promise.resolve(false);
  }
  search ??= askFor(sent).finally(() => {
    search = undefined;
  });
  return search;
}
