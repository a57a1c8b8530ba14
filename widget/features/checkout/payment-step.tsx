import { useStore } from "@nanostores/react";
import type { FormEvent, ReactElement } from "react";
import type { Cart } from "../../../core/contract/cart-shapes.ts";
import type { ReservationSlot } from "../../../core/contract/stores.ts";
import { formatMoney } from "../../../core/model/money.ts";
import { MESSAGES } from "../../copy/messages.ts";
import { page } from "../../state/page.ts";
import { Choices } from "../../ui/choices.tsx";
import { Field } from "../../ui/field.tsx";
import { $form, updateForm } from "./form.ts";
import { placeOrder } from "./place-order.ts";

export function PaymentStep({ cart, slot }: { cart: Cart; slot: ReservationSlot }): ReactElement {
  const form = useStore($form);
  const options = cart.payment_options;
  const method = options.find((option) => option === form.paymentMethod) ?? options[0] ?? "";
  const { shoppingDisabled } = page();
  const isBlocked = shoppingDisabled || cart.checkout_blockers.length > 0;

  const onSubmit = (event: FormEvent): void => {
    event.preventDefault();
    if (!isBlocked) void placeOrder(cart, slot, method);
  };
  return (
    <form className="stack" onSubmit={onSubmit}>
      <Choices
        legend="You pay when you collect your order"
        options={options.map((value) => ({ value, label: value }))}
        value={method}
        onChange={(paymentMethod) => updateForm({ paymentMethod })}
      />
      <Field
        label="Note for the store (optional)"
        value={form.message}
        maxLength={500}
        onChange={(event) => updateForm({ message: event.currentTarget.value })}
      />
      <button type="submit" className="button primary" aria-disabled={isBlocked} aria-busy={form.isPlacing}>
        {shoppingDisabled ? MESSAGES.shoppingDisabled : `Place order · ${formatMoney(cart.pos_cart.total)}`}
      </button>
    </form>
  );
}
