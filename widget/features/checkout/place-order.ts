import type { ApiFailure } from "../../../client/failure.ts";
import type { PublicStore } from "../../../core/contract/stores.ts";
import { formatMoney } from "../../../core/model/money.ts";
import { missingAgreements } from "../../../core/rules/requirements.ts";
import { t } from "../../../core/words/t.ts";
import { expireQueries } from "../../api/query-cache.ts";
import { api } from "../../api/request.ts";
import { armOf } from "../../state/ab-tests.ts";
import { $keptCart, acceptCart, inTurn, isCartGone, reloadBag } from "../../state/bag.ts";
import { attribution } from "../../state/campaign.ts";
import {
  $form,
  type CheckoutError,
  type CheckoutPlace,
  EMPTY_FORM,
  setEdit,
  updateForm,
} from "../../state/checkout-form.ts";
import { saveEdits, unsavedEdits } from "../../state/edits.ts";
import { notify } from "../../state/notices.ts";
import { couponOf, trackCheckoutStep } from "../../state/order-events.ts";
import { findSentOrder, noteSentOrder, showPlacedOrder } from "../../state/order-search.ts";
import { appMode, page } from "../../state/page.ts";
import { $partnerOptions } from "../../state/partner-options.ts";
import { sentOrder } from "../../state/sent-order.ts";
import { $user } from "../../state/session.ts";
import { causeIn, shownPlaceOf, termsOf } from "./refusals.ts";
import { tipSetting } from "./tip.tsx";
import type { Checkout } from "./use-checkout.ts";

function showError(text: string, place: CheckoutPlace, more?: Partial<CheckoutError>): void {
  const { cart } = $keptCart.get();
  const error = { text, place, cause: cart ? causeIn(cart, place) : undefined, ...more };
  updateForm({ error, ...(place !== "cart" && { openSection: place }) });
}

/** Orders what `checkout` has on screen, or nothing. Whatever stops it is left there to be read. */
export async function placeOrder(checkout: Checkout): Promise<void> {
  const { isPlacing, agreementIds } = $form.get();
  if (isPlacing) return;
  if (missingAgreements(checkout.requirements, agreementIds).length > 0)
    return showError(t("Please accept the required agreements to place your order."), "payments");
  updateForm({ isPlacing: true, error: null });
  try {
    if (await isAsShown(checkout)) await send(checkout);
  } catch (failure) {
    await recover(failure as ApiFailure, checkout.store);
  }
  if ($form.get().isPlacing) updateForm({ isPlacing: false });
}

/** Saves what has only been typed, and says whether the cart is then the one that the shopper agreed to. */
async function isAsShown({ cart: shown, store }: Checkout): Promise<boolean> {
  // An earlier bag's order must not be lost track of.
  if (sentOrder()?.uuid !== shown.uuid && (await findSentOrder())) return false;
  const hadCode = unsavedEdits(["code"]).length > 0;
  if (!tipSetting({ cart: shown, store })) setEdit("tip", undefined);
  if (!(await saveEdits(["code", "tip"]))) return false;
  if ($keptCart.get().status === "failed") await reloadBag();
  const { cart } = await inTurn(async () => $keptCart.get());
  if (cart?.uuid !== shown.uuid) return false;
  const total = formatMoney(cart.pos_cart.total);
  if (hadCode && !couponOf(cart))
    showError(t("Your code saves nothing on this order, so your total is {total}.", { total }), "cart");
  else if (termsOf(cart) === termsOf(shown)) return true;
  else if (hadCode)
    showError(
      t("With your code the total is {total}. Place your order when you are ready.", { total }),
      "cart",
    );
  else showError(t("Your total has been updated to {total}. Please review your bag.", { total }), "cart");
  return false;
}

async function send({ cart, slot, paymentMethod, requirements }: Checkout): Promise<void> {
  const { customer, message, vehicle, agreementIds } = $form.get();
  if (!sentOrder()) trackCheckoutStep("add_payment_info", cart, { payment_type: paymentMethod });
  const sent = noteSentOrder(cart);
  const body = {
    uuid: cart.uuid,
    customer_type: cart.customer_type,
    reservation_mode: cart.reservation_mode,
    // Another device may have changed the cart's.
    delivery_address: cart.delivery && cart.delivery_address,
    slot: slot && { from: slot.from, to: slot.to },
    customer: { ...customer, externalId: $user.get()?.external_id ?? $partnerOptions.get().user?.externalId },
    payment_method: paymentMethod,
    expected_total: cart.pos_cart.total,
    checkout_key: sent.checkout_key,
    // Only those that were on screen.
    agreement_ids: requirements.agreements.map(({ id }) => id).filter((id) => agreementIds.includes(id)),
    message,
    vehicle: cart.reservation_mode === "curbside" ? vehicle : null,
    app_mode: appMode(),
    partner_id: Number(page().partner) || null,
    partner_config_id: page().configId,
    attribution: attribution(),
    tests: { feeLabel: armOf("feeLabel"), persistCheckoutData: armOf("persistCheckoutData") },
  };
  showPlacedOrder(sent, await inTurn(() => api("POST /carts/checkout", { body })));
}

function noAnswer({ email, phone }: PublicStore): string {
  const contact = email ?? phone;
  return [
    t("Something went wrong, please try again."),
    contact && t("If the problem persists, please contact us at {contact}.", { contact }),
    t("Your bag is safe, and trying again cannot place the order twice."),
  ]
    .filter(Boolean)
    .join(" ");
}

/** Shows the refusal where it can be put right. The form keeps what the shopper typed. */
async function recover(failure: ApiFailure, store: PublicStore): Promise<void> {
  const place = shownPlaceOf(failure);
  if (failure.isInconclusive && place === "cart")
    return showError(noAnswer(store), place, { isUnanswered: true });
  if (isCartGone(failure)) {
    acceptCart(null);
    if (!(await findSentOrder().catch(() => true))) notify(t("This bag has already been ordered."));
    return;
  }
  expireQueries();
  await reloadBag();

  const fieldErrors = Object.fromEntries(
    Object.entries(failure.validations).filter(([name]) => name in EMPTY_FORM.customer),
  );
  if (Object.keys(fieldErrors).length > 0) return updateForm({ fieldErrors, openSection: "info" });
  // A blocker and a lost time show by themselves, and for only as long as they hold.
  if (failure.code === "slot_unavailable") return updateForm({ slotFrom: null, openSection: "options" });
  const isBlocker = $keptCart.get().cart?.checkout_blockers.some(({ code }) => code === failure.code);
  if (!isBlocker) showError(failure.message, place);
  else if (place !== "cart") updateForm({ openSection: place });
}
