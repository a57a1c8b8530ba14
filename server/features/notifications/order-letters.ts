import type { StaffOrder } from "../../../core/contract/staff/orders.ts";
import { type Dollars, formatMoney } from "../../../core/model/money.ts";
import { paymentLabel } from "../../../core/rules/bank-pay.ts";
import { balanceWords, describeEdit } from "../../../core/rules/edit-words.ts";

import { modeWord } from "../../../core/rules/mode-settings.ts";
import { taxLabel } from "../../../core/rules/tax-label.ts";
import { dateAndHours } from "../../../core/rules/time-labels.ts";
import { capitalized } from "../../../core/words/formats.ts";
import { t, translated } from "../../../core/words/t.ts";
import type { OrderEvent } from "../../db/stored/messages.ts";
import type { Letter } from "../outbox/compose.ts";
import { addressLine, lineLabel, phoneLabel } from "../reservations/order-words.ts";

type Words = Pick<Letter, "heading" | "paragraphs" | "rows">;

/** What a shopper is told of an event; null for the steps that only the receipt shows. */
export function toShopper({ type, status, text, editId }: OrderEvent, order: StaffOrder): Words | null {
  const { id, store } = order;
  if (type === "placed") {
    const isWaiting = status === "staff_member_review";
    const paragraphs = [
      t("Thank you, {firstName}. We will write again when there is news.", {
        firstName: order.customer.firstName,
      }),
      ...(isWaiting ? [t("Your items and your time are not held until we accept the order.")] : []),
      whenAndWhere(order),
      t(
        "Payment: {method}. Please have your ID{customer, select, medical { and medical card} other {}} with you.",
        { method: paymentLabel(order.payment_method), customer: order.customer_type },
      ),
    ];
    return {
      heading: isWaiting
        ? t("Your order #{id} is waiting to be accepted", { id })
        : t("We have your order #{id}", { id }),
      paragraphs,
      rows: bill(order),
    };
  }
  if (type === "refunded") {
    const how = order.payment_status ? t("What your bank paid goes back to it in 2–3 business days.") : "";
    return {
      heading: t("Your order #{id} was refunded", { id }),
      paragraphs: [text ?? "", how].filter(Boolean),
      rows: bill(order),
    };
  }
  if (type === "staff_message") {
    return {
      heading: t("A message about your order #{id}", { id }),
      paragraphs: [text ?? "", t("You can answer from your order's page.")],
    };
  }
  const balance = order.balance_due > 0 ? [balanceWords(order)] : [];
  const edit = order.edits.find((it) => it.id === editId);
  if (edit) {
    const note = edit.note ? [t("From the store: {note}", { note: edit.note })] : [];
    const changes = describeEdit(edit, store.time_zone_identifier).join("\n");
    const paragraphs = [changes, ...note, ...balance, whenAndWhere(order)];
    return { heading: t("Your order #{id} has changed", { id }), paragraphs, rows: bill(order) };
  }
  if (type !== "status_changed") return null;

  switch (status) {
    case "preparing":
      // Only a shopper who was told to wait needs to hear of this step.
      return order.status_history[0]?.status === "staff_member_review"
        ? { heading: t("Your order #{id} has been accepted", { id }), paragraphs: [whenAndWhere(order)] }
        : null;
    case "ready_for_pickup": {
      const instructions =
        order.reservation_mode === "curbside" && translated(store.curbside_pickup_instructions);
      return {
        heading: t("Your order #{id} is ready", { id }),
        paragraphs: [whenAndWhere(order), instructions || t("Please bring your ID."), ...balance],
      };
    }
    case "delivery_started":
      return {
        heading: t("Your order #{id} is on its way", { id }),
        paragraphs: [whenAndWhere(order), t("Please have your ID ready."), ...balance],
      };
    case "cancelled":
      return {
        heading: t("Your order #{id} was cancelled", { id }),
        paragraphs: [translated(text) ?? t("You cancelled this order.")],
      };
    case "rejected":
      return {
        heading: t("Your order #{id} could not be accepted", { id }),
        paragraphs: text ? [translated(text)] : [],
      };
    default:
      return null;
  }
}

export function toStaff({ type, status, text }: OrderEvent, order: StaffOrder): Words | null {
  const { firstName, lastName, phone } = order.customer;
  const paragraphs = [`${firstName} ${lastName}, ${phoneLabel(phone)}`, whenAndWhere(order)];
  if (type === "placed") {
    const note = order.message ? [`Their note: ${order.message}`] : [];
    const wait = order.waiting ? ["It holds no stock or time until you accept it."] : [];
    return {
      heading: `New order #${order.id}`,
      paragraphs: [...paragraphs, ...wait, ...note],
      rows: bill(order),
    };
  }
  // Staff must give a reason, so a cancellation without one is the shopper's.
  const isCalledOff = type === "status_changed" && status === "cancelled" && !text;
  return isCalledOff ? { heading: `The shopper cancelled order #${order.id}`, paragraphs } : null;
}

function whenAndWhere({ store, slot, reservation_mode, delivery_address }: StaffOrder): string {
  const [from, to, zone] = [Date.parse(slot.from), Date.parse(slot.to), store.time_zone_identifier];
  const mode = capitalized(modeWord(store, reservation_mode));
  const shop = {
    street: store.name,
    street2: store.address,
    city: store.city,
    state_code: store.state,
    zipcode: store.zip,
  };
  const when = dateAndHours(from, to, zone);
  return `${t("{label}: {value}", { label: mode, value: when })}\n${addressLine(delivery_address ?? shop)}`;
}

function bill({ products, pos_cart: totals }: StaffOrder): [string, string][] {
  const charges: [string, number][] = [
    [t("Specials"), -totals.discount_total],
    [t("Rewards"), -totals.reward_total],
    [t("Service fee"), totals.service_fee],
    [t("Delivery"), totals.delivery_fee],
    ...totals.taxes.map((tax): [string, number] => [taxLabel(tax), tax.amount]),
    [t("Tip"), totals.tip_amount],
    [t("Rounding"), totals.rounding_amount],
  ];
  const rows: [string, number][] = [
    ...products.map((line): [string, number] => [lineLabel(line), line.item_total]),
    ...charges.filter(([, amount]) => amount !== 0),
    [t("Total"), totals.total],
  ];
  return rows.map(([label, amount]) => [
    label,
    (amount < 0 ? "−" : "") + formatMoney(Math.abs(amount) as Dollars),
  ]);
}
