import { type ReactElement, useId, useLayoutEffect } from "react";
import { formatMoney } from "../../../core/model/money.ts";
import type { Agreement } from "../../../core/model/store-checkout.ts";
import { BANK_PAY, bankPayLabel } from "../../../core/rules/bank-pay.ts";
import { t, translated } from "../../../core/words/t.ts";
import { choose } from "../../state/cart-changes.ts";
import { clearError, updateForm } from "../../state/checkout-form.ts";
import { page } from "../../state/page.ts";
import { Choices } from "../../ui/choices.tsx";
import { BankPayment } from "../bank/pay.tsx";
import { CashBackPromo } from "../cash-back/promo.tsx";
import type { StepProps } from "./steps.tsx";
import { Tip } from "./tip.tsx";

export function PaymentStep({ checkout }: StepProps): ReactElement {
  const { cart, store, form, paymentMethod, paymentMethods, requirements } = checkout;
  const noteId = useId();
  const bankLabel = translated(bankPayLabel(store, page().operator.bank_pay_name));
  const fee = store.jane_pay_service_fee_amount;
  const bankFee = fee > 0 ? ` ${t("(+{amount} fee)", { amount: formatMoney(fee) })}` : "";
  // Cash may be rounded, so the cart must know the way to pay even when it is only the default.
  const unsaved = paymentMethods.includes(cart.payment_method ?? "") ? undefined : paymentMethods[0];
  useLayoutEffect(() => {
    if (unsaved) choose({ payment_method: unsaved });
  }, [unsaved]);

  return (
    <div className="stack">
      <Choices
        legend={
          paymentMethods.includes(BANK_PAY)
            ? t("How you will pay")
            : cart.delivery
              ? t("You pay when your order arrives")
              : t("You pay when you collect your order")
        }
        options={paymentMethods.map((value) => ({
          value,
          label: value === BANK_PAY ? bankLabel + bankFee : translated(value),
        }))}
        value={paymentMethod}
        onChange={(payment_method) => {
          clearError("payments");
          choose({ payment_method });
        }}
      />
      {paymentMethod === BANK_PAY && <BankPayment store={store} />}
      {paymentMethod !== BANK_PAY && <CashBackPromo variant="checkout" amount={cart.pos_cart.cash_back} />}
      <Tip cart={cart} store={store} />
      <div className="field">
        <label htmlFor={noteId}>{t("Note for the store (optional)")}</label>
        <textarea
          id={noteId}
          rows={2}
          maxLength={500}
          value={form.message}
          onChange={(event) => updateForm({ message: event.currentTarget.value })}
        />
      </div>
      {requirements.agreements.map((agreement) => (
        <Consent key={agreement.id} agreement={agreement} agreed={form.agreementIds} />
      ))}
    </div>
  );
}

function Consent({ agreement, agreed }: { agreement: Agreement; agreed: number[] }): ReactElement {
  const { id, label, external_link: link } = agreement;
  const isRequired = agreement.consent_requirement === "required";
  const toggle = (): void =>
    updateForm({
      agreementIds: agreed.includes(id) ? agreed.filter((it) => it !== id) : [...agreed, id],
      error: null,
    });
  return (
    <label className="check consent">
      <input type="checkbox" required={isRequired} checked={agreed.includes(id)} onChange={toggle} />
      <span>
        {translated(label)} {!isRequired && <span className="muted">{t("(optional)")}</span>}{" "}
        {link && (
          <a href={link} target="_blank" rel="noreferrer">
            {t("Read more")}
          </a>
        )}
      </span>
    </label>
  );
}
