import type { CheckoutRequest } from "../../../core/contract/reservations.ts";
import { formatMoney, toDollars } from "../../../core/model/money.ts";
import type { Agreement } from "../../../core/model/store-checkout.ts";
import type { Instant } from "../../../core/model/time.ts";
import type { Blocker } from "../../../core/rules/checkout-blockers.ts";
import { modeWord } from "../../../core/rules/mode-settings.ts";
import { guestCheckout, missingAgreements, type Requirements } from "../../../core/rules/requirements.ts";
import type { Slot } from "../../../core/rules/slots.ts";
import { t, translated } from "../../../core/words/t.ts";
import { ApiError } from "../../api-error.ts";
import type { Bag } from "../carts/bag.ts";
import { changeFlags } from "../carts/seen-savings.ts";

/** The refusals of checkout. Some clients tell them apart by phrase rather than by code, so the phrases stay. */

export function checkBlockers(bag: Bag): void {
  const [blocker] = bag.blockers;
  if (blocker) throw new ApiError(blocker.code, checkoutWording(bag, blocker));
  // Only the page knows whether it offers a sign-in, so only an enforced ban is ours to hold.
  // A kiosk has no accounts, and its shopper stands before the staff who set it up.
  if (
    bag.cart.user_id === null &&
    bag.cart.kiosk_id === null &&
    !guestCheckout(bag.store, { authDisabled: true })
  ) {
    throw new ApiError("sign_in_required", t("Sign in to checkout"));
  }
}

function checkoutWording({ store, cart }: Bag, { code, message }: Blocker): string {
  if (code === "store_closed" && !store.ordering_paused) {
    return `${t("This store is no longer accepting orders right now.")} ${message}`;
  }
  if (code === "products_unavailable") {
    return `${t("One or more products in your cart are no longer available.")} ${message}`;
  }
  if (code === "no_slots") return `${t("That time is no longer available.")} ${message}`;
  if (code === "over_limit" && cart.reservation_mode === "delivery") {
    return `${t("You have exceeded the delivery reservation limit.")} ${message}`;
  }
  return message;
}

export function chosenSlot({ store, slots, cart }: Bag, { slot }: CheckoutRequest, now: Instant): Slot {
  if (cart.reservation_mode === "kiosk") return { from: now, to: now, all_day: false };
  if (!slot) {
    throw new ApiError(
      "slot_required",
      t("A {mode} time is required.", { mode: modeWord(store, cart.reservation_mode) }),
    );
  }
  const open = slots.find(({ from, to }) => from === slot.from && to === slot.to);
  if (open) return open;
  throw new ApiError("slot_unavailable", t("That time is no longer available. Please choose another."));
}

export function acceptedAgreements(
  requirements: Requirements,
  { agreement_ids }: CheckoutRequest,
): Agreement[] {
  const [missing] = missingAgreements(requirements, agreement_ids);
  if (missing)
    throw new ApiError(
      "agreement_required",
      t("Please accept this to continue: {label}", { label: translated(missing.label) }),
    );
  // An order keeps the words that the shopper read.
  return requirements.agreements
    .filter(({ id }) => agreement_ids.includes(id))
    .map((agreement) => ({ ...agreement, label: translated(agreement.label) }));
}

export function checkTotal(bag: Bag, request: CheckoutRequest): void {
  const { total } = bag.priced.totals;
  if (total === request.expected_total) return;
  const next = changeFlags(bag).special_has_changed
    ? t("The specials on your cart have changed.")
    : t("Please review your bag.");
  throw new ApiError(
    "total_changed",
    `${t("Your total has been updated to {total}.", { total: formatMoney(toDollars(total)) })} ${next}`,
  );
}
