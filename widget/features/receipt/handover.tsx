import type { ReactElement } from "react";
import type { Reservation } from "../../../core/contract/reservations.ts";
import { formatMoney } from "../../../core/model/money.ts";
import { paymentLabel } from "../../../core/rules/bank-pay.ts";
import { clockRangeLabel, dateLabel } from "../../../core/rules/time-labels.ts";
import { messages, t, translated } from "../../../core/words/t.ts";
import { addressLine, deliveryLine, modeLabel } from "../../copy/labels.ts";
import { Detail } from "../../ui/detail.tsx";
import { paymentWords } from "../bank/words.ts";

const WHERE_TO_PAY: Record<Reservation["reservation_mode"], string> = messages({
  pickup: "Pay at the store, and bring your ID.",
  curbside: "Pay at the curb, and bring your ID.",
  kiosk: "Pay at the counter, and have your ID ready.",
  delivery: "Pay the driver, and have your ID ready.",
});

/** When, where and how the order changes hands. */
export function Handover({ order }: { order: Reservation }): ReactElement {
  const { store, reservation_mode: mode } = order;
  const [from, to] = [Date.parse(order.slot.from), Date.parse(order.slot.to)];
  const zone = store.time_zone_identifier;
  const hours = clockRangeLabel(from, to, zone);
  const destination = mode === "delivery" && order.delivery_address;
  const isHandedOver = order.status === "completed" || order.status === "delivery_finished";
  const whereToPay = isHandedOver ? null : WHERE_TO_PAY[mode];
  return (
    <section className="panel stack">
      <h2>{modeLabel(mode, store)}</h2>
      <Detail icon="clock" title={dateLabel(from, zone)}>
        {order.slot.all_day ? t("Any time, {hours}", { hours }) : hours}
      </Detail>
      <Detail icon="pin" title={destination ? deliveryLine(destination) : store.name}>
        <span>{destination ? t("From {store}", { store: store.name }) : addressLine(store)}</span>
        {mode === "curbside" && (
          <span className="prose">{translated(store.curbside_pickup_instructions)}</span>
        )}
        {store.phone && (
          <a className="text-link" href={`tel:${store.phone.replace(/[^\d+]/g, "")}`} target="_top">
            {store.phone}
          </a>
        )}
      </Detail>
      <Detail icon="card" title={paymentLabel(order.payment_method)}>
        <span>{order.payment_status ? paymentWords(order.payment_status) : whereToPay}</span>
        {order.customer_type === "medical" && whereToPay && (
          <span>{t("Have your medical card ready too.")}</span>
        )}
        {order.balance_due > 0 && whereToPay && (
          <strong>{t("{amount} is still to pay.", { amount: formatMoney(order.balance_due) })}</strong>
        )}
      </Detail>
      {order.message && <p className="prose">{t("Your note: {message}", { message: order.message })}</p>}
    </section>
  );
}
