import type { Cart } from "../../../core/contract/cart-shapes.ts";
import type { ReservationSlot } from "../../../core/contract/stores.ts";
import { expireQueries } from "../../api/query-cache.ts";
import { type ApiFailure, api } from "../../api/request.ts";
import { trackOrder } from "../../state/analytics.ts";
import { acceptCart, inTurn, isCartGone, reloadBag } from "../../state/bag.ts";
import { rememberOrder } from "../../state/last-order.ts";
import { notify } from "../../state/notices.ts";
import { PATHS } from "../../state/paths.ts";
import { navigate } from "../../state/route.ts";
import { $form, EMPTY_FORM, updateForm } from "./form.ts";

const NO_ANSWER =
  "Something went wrong, please try again. Your bag is safe, and trying again cannot place the order twice.";

/** `cart` is the one on screen: its total is the one that the shopper agrees to. */
export async function placeOrder(cart: Cart, slot: ReservationSlot, paymentMethod: string): Promise<void> {
  const { customer, message, isPlacing } = $form.get();
  if (isPlacing) return;
  updateForm({ isPlacing: true, error: null });
  const body = {
    uuid: cart.uuid,
    reservation_mode: cart.reservation_mode,
    slot: { from: slot.from, to: slot.to },
    customer,
    payment_method: paymentMethod,
    expected_total: cart.pos_cart.total,
    message,
  };
  try {
    const { reservation } = await inTurn(() => api("POST /carts/checkout", { body }));
    rememberOrder(reservation.uuid);
    trackOrder(cart.id, reservation);
    navigate(`${PATHS.receipt}/${reservation.uuid}`, { replace: true });
    acceptCart(null);
    $form.set(EMPTY_FORM);
    expireQueries();
  } catch (error) {
    await recover(error as ApiFailure);
    updateForm({ isPlacing: false });
  }
}

/** Shows the refusal where it can be put right. The form keeps what the shopper typed. */
async function recover(error: ApiFailure): Promise<void> {
  if (error.isInconclusive) return updateForm({ error: NO_ANSWER });
  if (isCartGone(error)) {
    notify("This bag has already been ordered.");
    return acceptCart(null);
  }
  if (Object.keys(error.validations).length > 0) {
    return updateForm({ fieldErrors: error.validations, openSection: "info" });
  }
  expireQueries();
  await reloadBag();
  const lostSlot = error.code === "slot_unavailable" || error.code === "slot_required";
  updateForm({ error: error.message, ...(lostSlot && { slot: null, openSection: "options" }) });
}
