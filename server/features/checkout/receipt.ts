import type * as v from "valibot";
import type { Reservation } from "../../../core/contract/reservations.ts";
import type { Special } from "../../../core/model/special.ts";
import type { Instant } from "../../../core/model/time.ts";
import { isWaiting } from "../../../core/rules/hoarding.ts";
import { shopperMayCancel } from "../../../core/rules/reservation-status.ts";
import { catalogue } from "../../../core/words/catalogue.ts";
import { localized } from "../../../core/words/localized.ts";
import { storedTotals } from "../../db/stored/orders.ts";
import type { Db } from "../../db/tables.ts";
import { addressOf } from "../carts/queries.ts";
import { cashBackStatus } from "../cash-back/ledger.ts";
import { withdrawalPathOf } from "../consent/consents.ts";
import { loadSpecials } from "../menu/queries.ts";
import { paymentStatus } from "../payments/settle.ts";
import { awaitsArrival } from "../reservations/arrival.ts";
import { isThreadOpen, listMessages } from "../reservations/messages.ts";
import { type ReservationRow, slotOf } from "../reservations/queries.ts";
import { rewardsOnOrder } from "../rewards/order-rewards.ts";
import { presentStore } from "../stores/present.ts";
import { requireStore } from "../stores/queries.ts";
import { type History, readHistory } from "./history.ts";
import { readSoldLines } from "./sale.ts";

export type Receipt = v.InferInput<typeof Reservation>;

type Titled = Pick<Special, "title" | "translations">;

export async function presentReceipt(
  db: Db,
  order: ReservationRow,
  now: Instant,
): Promise<Receipt & History> {
  const history = await readHistory(db, order.id, now);
  const specials = catalogue().query ? await loadSpecials(db, order.store_id) : [];
  const titleOf = (title: string): string =>
    localized<Titled>(specials.find((it) => it.title === title) ?? { title }).title;
  const applied = await db
    .selectFrom("reservation_specials")
    .select(["special_id as id", "title", "amount"])
    .where("reservation_id", "=", order.id)
    .orderBy("special_id")
    .execute();
  return {
    ...order,
    ...history,
    edits: history.edits.map((edit) => ({
      ...edit,
      lines: edit.lines.map(({ from, to, missing }) => ({
        from: from && localized(from),
        to: to && localized(to),
        missing,
      })),
      lost_specials: edit.lost_specials.map(titleOf),
    })),
    store: presentStore(await requireStore(db, order.store_id)),
    slot: slotOf(order),
    delivery_address: addressOf(order),
    delivery_started_at: order.slot_from,
    delivery_finished_at: order.slot_to,
    customer: { firstName: order.first_name },
    products: (await readSoldLines(db, order.id)).map((line) => ({
      ...localized(line),
      special_title: line.special_title && titleOf(line.special_title),
    })),
    pos_cart: storedTotals.read(order.totals),
    amount: order.total,
    payment_status: await paymentStatus(db, order),
    cash_back_status: await cashBackStatus(db, order),
    applied_specials: applied.map((it) => ({ ...it, title: titleOf(it.title) })),
    crm_redemptions: await rewardsOnOrder(db, order.id),
    waiting: isWaiting(order),
    can_cancel: shopperMayCancel(order.status),
    can_announce_arrival: awaitsArrival(order) && order.arrived_at === null,
    can_message: isThreadOpen(order, now),
    stop_marketing_path: await withdrawalPathOf(db, order),
    messages: await listMessages(db, order.id),
  };
}
