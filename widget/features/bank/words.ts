import type { PaymentStatus } from "../../../core/model/bank.ts";
import { t } from "../../../core/words/t.ts";

export function paymentWords(status: PaymentStatus): string {
  const held = t("It is taken from your bank once you have your order. Have your ID ready.");
  const notTaken = t("Nothing has been taken from your bank.");
  return {
    authorizing: held,
    held: held,
    capturing: t("It is being taken from your bank."),
    captured: t("Paid from your bank."),
    declined: notTaken,
    voiding: t("Your bank payment is being cancelled."),
    voided: notTaken,
    refunded: t("Your payment is being returned to your bank, which takes 2–3 business days."),
    returned: t("Your bank returned this payment, so the order is not paid. Please contact the store."),
    failed: t("There is a problem with your bank payment. Please contact the store."),
  }[status];
}
