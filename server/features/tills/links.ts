import type { Updateable } from "kysely";
import { isTill, SOURCE_NAMES } from "../../../core/model/menu-source.ts";
import type { Instant } from "../../../core/model/time.ts";
import { UNTAKEN_STATUSES } from "../../../core/rules/hoarding.ts";
import { isFinal, RELEASED_STATUSES } from "../../../core/rules/reservation-status.ts";
import { ApiError } from "../../api-error.ts";
import type { OrderEvent } from "../../db/stored/messages.ts";
import type { Db, Tables } from "../../db/tables.ts";
import type { Till } from "../../providers/pos/till.ts";
import type { Services } from "../../services.ts";
import type { SyncRow } from "../menu-sync/connection.ts";
import { connectTill, findSync, settingsOf } from "../menu-sync/connection.ts";
import { queueMessages } from "../outbox/queue.ts";
import { lockReservation } from "../reservations/queries.ts";
import type { TillRow } from "../reservations/till-links.ts";
import { findTillRow } from "../reservations/till-links.ts";

export function changeLink(
  db: Db,
  orderId: number,
  changes: Updateable<Tables["till_orders"]>,
): Promise<unknown> {
  return db.updateTable("till_orders").set(changes).where("reservation_id", "=", orderId).execute();
}

/** Null once the owner has moved to another source, or to none. */
export async function tillOf(
  services: Services,
  { store_id, till }: Pick<TillRow, "store_id" | "till">,
  signal: AbortSignal,
): Promise<{ till: Till; sync: SyncRow } | null> {
  const sync = await findSync(services.db, store_id);
  if (!sync) return null;
  const { source, ...settings } = settingsOf(services.db, sync);
  if (source.type !== till) return null;
  return { till: await connectTill(services, { ...settings, source }, signal), sync };
}

/** Follows each of an order's events, in its transaction, and queues a call if the till should hear of it. */
export async function tellTill(transaction: Db, event: OrderEvent, now: Instant): Promise<void> {
  if (!["placed", "status_changed", "edited"].includes(event.type)) return;
  const sync = await findSync(transaction, event.storeId);
  const type = sync && settingsOf(transaction, sync).source.type;
  if (!sync || !type || !isTill(type)) return;
  // An order from before the owner's choice may have been typed in already.
  if (event.type === "placed" && sync.send_orders) {
    await transaction
      .insertInto("till_orders")
      .values({ reservation_id: event.reservationId, store_id: event.storeId, till: type, state: "waiting" })
      .execute();
  }
  const link = await findTillRow(transaction, event.reservationId);
  if (!link || link.state === "left") return;

  if (link.state === "waiting") {
    const isAccepted = !UNTAKEN_STATUSES.includes(event.status);
    // One that waits past a hoarding cap must hold no stock in the till either.
    const isDue = isAccepted || (sync.send_orders === "at_once" && event.status === "verification");
    if (!isDue) return;
    const state = isFinal(event.status) ? "left" : "sending";
    await changeLink(transaction, link.reservation_id, { state });
    if (state === "left") return;
  } else if (link.state === "sent" && event.type !== "edited") {
    const isCalledOff = RELEASED_STATUSES.includes(event.status) && link.stage !== "cancelled";
    if (!isCalledOff) return;
  }
  await queueTillCall(transaction, link, now);
}

/** A call brings the till up to date, so it takes the place of any earlier one that has not got through. */
async function queueTillCall(transaction: Db, link: TillRow, now: Instant): Promise<void> {
  const subject = `Order #${link.reservation_id}`;
  await dropTillCalls(transaction, link);
  const payload = { reservationId: link.reservation_id };
  const recipient = SOURCE_NAMES[link.till];
  await queueMessages(
    transaction,
    [{ channel: "till", store_id: link.store_id, recipient, subject, payload }],
    now,
  );
}

async function dropTillCalls(db: Db, { store_id, reservation_id }: TillRow): Promise<void> {
  await db
    .deleteFrom("outbox")
    .where("status", "in", ["pending", "failed"])
    .where((row) => row.and({ channel: "till", store_id, subject: `Order #${reservation_id}` }))
    .execute();
}

/** With no problem left it does nothing, so it is safe to repeat. */
export async function resolveProblem(
  transaction: Db,
  orderId: number,
  action: "retry" | "leave",
  now: Instant,
): Promise<void> {
  const order = await lockReservation(transaction, orderId);
  const link = await findTillRow(transaction, orderId);
  if (!link?.send_problem) return;
  if (action === "retry") {
    await changeLink(transaction, orderId, { send_problem: null });
    return queueTillCall(transaction, link, now);
  }
  if (link.busy_until > now)
    throw new ApiError(
      "conflict",
      `It is being sent to ${SOURCE_NAMES[link.till]} right now. Look again in a moment.`,
    );
  await dropTillCalls(transaction, link);
  await changeLink(transaction, orderId, {
    send_problem: null,
    ...(link.till_order_id === null && { state: "left" }),
    // Staff have made the edit there, so the till's next total is the one for it.
    ...(link.till_order_id !== null && { first_total: null }),
    ...(isFinal(order.status) && { poll_at: null }),
  });
}
