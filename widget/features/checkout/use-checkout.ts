import { useStore } from "@nanostores/react";
import { useEffect } from "react";
import type { CheckoutSection } from "../../../core/app-modes.ts";
import type { ReservationSlot } from "../../../core/contract/stores.ts";
import { customerErrors } from "../../../core/rules/customer.ts";
import { checkoutRequirements, documentErrors, type Requirements } from "../../../core/rules/requirements.ts";
import type { BagProps } from "../../state/bag.ts";
import { usePendingChoice } from "../../state/cart-changes.ts";
import {
  $form,
  type CheckoutError,
  type CheckoutForm,
  clearError,
  updateForm,
} from "../../state/checkout-form.ts";
import { unsavedEdits } from "../../state/edits.ts";
import { trackCheckoutStep } from "../../state/order-events.ts";
import { profile } from "../../state/page.ts";
import { $partnerOptions } from "../../state/partner-options.ts";
import { type SlotsQuery, useSlots } from "../bag/schedule.ts";
import { usePaymentMethods } from "../bank/pay.tsx";
import { causeIn, placeOf } from "./refusals.ts";
import { withTypedTip } from "./tip.tsx";

/** The form read against the cart and the store: what is chosen, what is valid and what is open. */
export interface Checkout extends BagProps {
  form: CheckoutForm;
  /** The last refusal, for as long as it holds. */
  error: CheckoutError | null;
  requirements: Requirements;
  slots: SlotsQuery;
  slot: ReservationSlot | undefined;
  paymentMethods: string[];
  paymentMethod: string;
  /** What is wrong with the shopper's details, whether or not they have been told yet. */
  infoErrors: CheckoutForm["fieldErrors"];
  isValid: Record<CheckoutSection, boolean>;
  /** Places in the mode's order of sections. */
  openIndex: number;
  lastUnlockedIndex: number;
  open: (section: CheckoutSection) => void;
}

export function useCheckout({ cart: saved, store }: BagProps): Checkout {
  const form = useStore($form);
  const cart = withTypedTip({ cart: saved, store }, form.edits.tip);
  const pending = usePendingChoice();
  const hidesMarketing = useStore($partnerOptions).disableMarketingCheckoutAgreements;
  const slots = useSlots(saved);
  const offered = slots.data?.reservation_slots ?? [];
  const slot = form.slotFrom === undefined ? offered[0] : offered.find(({ from }) => from === form.slotFrom);

  const asked = checkoutRequirements(store, cart.reservation_mode, cart.customer_type);
  const agreements = asked.agreements.filter(
    (it) => !(hidesMarketing && it.marketing) || it.consent_requirement === "required",
  );
  const infoErrors = {
    ...customerErrors(form.customer, asked.birthDate),
    ...documentErrors(asked, form.customer),
    ...form.fieldErrors,
  };
  const isValid = {
    options:
      // After a reload, a chosen time counts while the times are loading.
      (slot !== undefined || Boolean(form.slotFrom && !slots.data && !slots.error)) &&
      unsavedEdits(["address"]).length === 0 &&
      !pending.reservation_mode &&
      !cart.checkout_blockers.some((it) => placeOf(it) === "options"),
    info: Object.keys(infoErrors).length === 0,
    payments: false,
  };

  const order = profile().checkoutSections;
  const lastUnlockedIndex = order.findIndex((section) => !isValid[section]);
  const openIndex = Math.min(form.openSection ? order.indexOf(form.openSection) : 0, lastUnlockedIndex);
  const shown = (slots.data || profile().isShared) && order[openIndex];
  // A section that opened for a problem stays open once that is solved, until the shopper moves on.
  useEffect(() => {
    if (shown && form.openSection && shown !== form.openSection) updateForm({ openSection: shown });
  }, [shown, form.openSection]);

  const isErrorOver = form.error?.cause !== undefined && form.error.cause !== causeIn(cart, form.error.place);
  useEffect(() => {
    if (isErrorOver) updateForm({ error: null });
  }, [isErrorOver]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: these decide the age and the documents that are asked for
  useEffect(() => updateForm({ fieldErrors: {} }), [cart.customer_type, cart.reservation_mode]);

  const methods = usePaymentMethods({ cart, store });
  return {
    cart,
    store,
    form,
    error: isErrorOver ? null : form.error,
    requirements: { ...asked, agreements },
    slots,
    slot,
    paymentMethods: methods,
    paymentMethod:
      methods.find((it) => it === (pending.payment_method ?? cart.payment_method)) ?? methods[0] ?? "",
    infoErrors,
    isValid,
    openIndex,
    lastUnlockedIndex,
    open(openSection): void {
      const leaving = order[openIndex];
      if (leaving) clearError(leaving);
      const settled = leaving === "options" && openSection !== leaving && slot;
      if (settled) trackCheckoutStep("add_shipping_info", saved, { shipping_tier: cart.reservation_mode });
      // From here on the slot that was seen is the choice, even if an earlier one turns up.
      updateForm({ openSection, ...(settled && { slotFrom: settled.from }) });
    },
  };
}
