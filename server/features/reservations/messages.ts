import type { Selectable } from "kysely";
import type { Instant } from "../../../core/model/time.ts";
import { DAY, MINUTE } from "../../../core/model/time.ts";
import { isFinal } from "../../../core/rules/reservation-status.ts";
import { t } from "../../../core/words/t.ts";
import { ApiError } from "../../api-error.ts";
import type { Db, Party, Tables } from "../../db/tables.ts";
import { announce } from "./announce.ts";
import { lockReservation, type ReservationRow, reviseReservation } from "./queries.ts";

export type MessageRow = Selectable<Tables["reservation_messages"]>;

const MAX_MESSAGES_EACH = 100;

/** Long enough to ask about an order that has just ended. */
const OPEN_AFTER_SLOT = 3 * DAY;

export function isThreadOpen(order: ReservationRow, now: Instant): boolean {
  return !isFinal(order.status) || now < order.slot_to + OPEN_AFTER_SLOT;
}

/** Oldest first. */
export function listMessages(
  db: Db,
  reservationId: number,
): Promise<Selectable<Tables["reservation_messages"]>[]> {
  return db
    .selectFrom("reservation_messages")
    .selectAll()
    .where("reservation_id", "=", reservationId)
    .orderBy("id")
    .execute();
}

/** The same words again within a minute are a retry, and answer with the message already sent. */
export async function addMessage(
  transaction: Db,
  reservationId: number,
  { sender, body }: { sender: Party; body: string },
  now: Instant,
): Promise<MessageRow> {
  const order = await lockReservation(transaction, reservationId);
  const thread = await listMessages(transaction, reservationId);
  const last = thread.at(-1);
  if (last?.sender === sender && last.body === body && now - last.created_at < MINUTE) return last;

  const isFull = thread.filter((message) => message.sender === sender).length >= MAX_MESSAGES_EACH;
  if (isFull || !isThreadOpen(order, now)) {
    throw new ApiError("thread_closed", t("This order takes no more messages. Please call instead."));
  }
  const message = await transaction
    .insertInto("reservation_messages")
    .values({ reservation_id: reservationId, sender, body, created_at: now })
    .returningAll()
    .executeTakeFirstOrThrow();
  await reviseReservation(transaction, reservationId, {}, now);
  await announce(transaction, order, `${sender}_message`, body, now);
  return message;
}

/** Marks what the other side wrote as read by `reader`. */
export async function markRead(db: Db, reservationId: number, reader: Party, now: Instant): Promise<void> {
  await db
    .updateTable("reservation_messages")
    .set({ read_at: now })
    .where("reservation_id", "=", reservationId)
    .where("sender", "!=", reader)
    .where("read_at", "is", null)
    .execute();
}
