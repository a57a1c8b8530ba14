import { type FormEvent, type ReactElement, useEffect, useRef, useState } from "react";
import { t, translated } from "../../../core/words/t.ts";
import { afterPaint } from "../../dom/after-paint.ts";
import { focusProblem } from "../../dom/problem.ts";
import { updateForm } from "../../state/checkout-form.ts";
import { saveEdit, unsavedEdits } from "../../state/edits.ts";
import { rootElement } from "../../state/root.ts";
import { Field } from "../../ui/field.tsx";
import { isAboutAddress } from "../bag/blockers.tsx";
import { Fulfilment } from "../bag/fulfilment.tsx";
import { LoadFailure } from "../common/load-failure.tsx";
import { SlotPicker } from "./slot-picker.tsx";
import type { StepProps } from "./steps.tsx";

export function OptionsStep({ checkout, onDone }: StepProps): ReactElement {
  const { cart, store } = checkout;
  const mode = useRef(cart.reservation_mode);
  // Each mode has times of its own.
  useEffect(() => {
    if (mode.current !== cart.reservation_mode) updateForm({ slotFrom: undefined });
    mode.current = cart.reservation_mode;
  }, [cart.reservation_mode]);

  return (
    <div className="stack">
      <Fulfilment cart={cart} store={store} />
      {!cart.checkout_blockers.some(isAboutAddress) && <When checkout={checkout} onDone={onDone} />}
    </div>
  );
}

function When({ checkout, onDone }: StepProps): ReactElement | null {
  const { cart, store, form, slots, slot } = checkout;
  const [hasTried, setTried] = useState(false);
  if (!slots.data)
    return slots.error ? <LoadFailure onRetry={slots.reload} /> : <div className="slots skeleton" />;
  if (slots.data.reservation_slots.length === 0) return null;

  const onSubmit = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    setTried(true);
    if (checkout.isValid.options) return onDone();
    // The new address may be out of range, or have other times. The accordion then stays here.
    const isNewAddress = unsavedEdits(["address"]).length > 0;
    if (isNewAddress && (await saveEdit("address")) && slot) onDone();
    await afterPaint();
    focusProblem(rootElement().querySelector(".step-body"));
  };
  const isLost = !slot && form.slotFrom !== undefined;
  return (
    <form className="stack" noValidate onSubmit={onSubmit}>
      <SlotPicker
        slots={slots.data.reservation_slots}
        slot={slot}
        zone={store.time_zone_identifier}
        problem={isLost ? (hasTried ? "missing" : "lost") : undefined}
        onChange={(slotFrom) => {
          setTried(false);
          updateForm({ slotFrom });
        }}
      />
      {cart.reservation_mode === "curbside" && (
        <Field
          label={t("Your vehicle (optional)")}
          placeholder={t("Color, make and model")}
          hint={
            translated(store.curbside_pickup_instructions) ??
            t("Tell the store from your receipt when you arrive.")
          }
          maxLength={100}
          value={form.vehicle}
          onChange={(event) => updateForm({ vehicle: event.currentTarget.value })}
        />
      )}
      <button type="submit" className="button primary">
        {t("Continue")}
      </button>
    </form>
  );
}
