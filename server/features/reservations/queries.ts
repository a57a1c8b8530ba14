import type { Selectable, Updateable } from "kysely";
import type { Instant } from "../../../core/model/time.ts";
import { IN_PROGRESS_STATUSES } from "../../../core/rules/reservation-status.ts";
import type { Slot } from "../../../core/rules/slots.ts";
import { t } from "../../../core/words/t.ts";
import { ApiError } from "../../api-error.ts";
import type { Db, Tables } from "../../db/tables.ts";
import type { Visitor } from "../auth/visitor.ts";

export type ReservationRow = Selectable<Tables["reservations"]>;

export function reservationNotFound(): never {
  throw new ApiError("reservation_not_found", t("Reservation not found"));
}

/** The random uuid is a guest's only key. A shopper's order needs their session too. */
export async function readReservation(db: Db, uuid: string, visitor: Visitor): Promise<ReservationRow> {
  const order = await db.selectFrom("reservations").selectAll().where("uuid", "=", uuid).executeTakeFirst();
  return order && [null, visitor?.id].includes(order.user_id) ? order : reservationNotFound();
}

export async function readByCheckoutKey(
  db: Db,
  { uuid, checkout_key }: { uuid: string; checkout_key: string },
  visitor: Visitor,
): Promise<ReservationRow> {
  const order = await db
    .selectFrom("reservations")
    .innerJoin("carts", "carts.id", "reservations.cart_id")
    .select("reservations.uuid")
    .where("carts.uuid", "=", uuid)
    .where("checkout_key", "=", checkout_key)
    .executeTakeFirst();
  return order ? readReservation(db, order.uuid, visitor) : reservationNotFound();
}

/** Holds the order until the transaction ends, and answers with it as the last holder left it. */
export async function lockReservation(transaction: Db, id: number): Promise<ReservationRow> {
  const order = await transaction
    .updateTable("reservations")
    .set((row) => ({ revision: row.ref("revision") }))
    .where("id", "=", id)
    .returningAll()
    .executeTakeFirst();
  return order ?? reservationNotFound();
}

/** Changes an order so that a receipt that is following it notices. */
export function reviseReservation(
  transaction: Db,
  id: number,
  changes: Updateable<Tables["reservations"]>,
  now: Instant,
): Promise<ReservationRow> {
  return transaction
    .updateTable("reservations")
    .set((row) => ({ ...changes, revision: row("revision", "+", 1), updated_at: now }))
    .where("id", "=", id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** By its number, which opens it for its owner alone. */
export async function readOwnOrder(db: Db, userId: number, id: number): Promise<ReservationRow> {
  const order = await db
    .selectFrom("reservations")
    .selectAll()
    .where((row) => row.and({ id, user_id: userId }))
    .executeTakeFirst();
  return order ?? reservationNotFound();
}

export function slotOf(order: ReservationRow): Required<Slot> {
  return { from: order.slot_from, to: order.slot_to, all_day: order.slot_all_day === 1 };
}

export async function countOrdersInProgress(db: Db, userId: number): Promise<number> {
  const { count } = await db
    .selectFrom("reservations")
    .select((row) => row.fn.countAll<number>().as("count"))
    .where("user_id", "=", userId)
    .where("status", "in", IN_PROGRESS_STATUSES)
    .executeTakeFirstOrThrow();
  return count;
}
