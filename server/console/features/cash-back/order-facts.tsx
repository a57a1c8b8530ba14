import type { ReactElement } from "react";
import type { StaffOrder } from "../../../../core/contract/staff/orders.ts";
import type { PaymentStatus } from "../../../../core/model/bank.ts";
import { formatMoney } from "../../../../core/model/money.ts";

const AT_THE_COUNTER: Partial<Record<PaymentStatus, string>> = {
  held: "Paid by bank. Take no money: it is collected when you complete the order.",
  capturing: "Paid by bank. Take no money: it is being collected.",
  captured: "Paid by bank, and collected.",
  voiding: "The bank payment is being cancelled.",
  voided: "The bank payment was cancelled. Nothing was taken.",
  refunded: "The bank payment was refunded.",
  failed: "The bank payment failed. An owner can retry it under Bank and cash back.",
};

/** Under an order's total, on screen and on the ticket. */
export function OrderBankFacts({ order }: { order: StaffOrder }): ReactElement {
  const { payment_status: payment, cash_back_status: cashBack } = order;
  return (
    <>
      {payment && (
        <p>
          <strong>{AT_THE_COUNTER[payment]}</strong>
        </p>
      )}
      {cashBack && cashBack !== "cancelled" && (
        <p className="muted">
          {formatMoney(order.pos_cart.cash_back)} cash back goes to the shopper's bank. Do not take it off the
          total.
        </p>
      )}
    </>
  );
}
