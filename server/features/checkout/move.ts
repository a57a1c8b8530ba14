import type { ReservationStatus } from "../../../core/model/fulfilment.ts";
import type { Instant } from "../../../core/model/time.ts";
import {
  isFinal,
  isOutOfStock,
  nextStatuses,
  RELEASED_STATUSES,
  shopperMayCancel,
} from "../../../core/rules/reservation-status.ts";
import { t } from "../../../core/words/t.ts";
import { ApiError } from "../../api-error.ts";
import type { Db } from "../../db/tables.ts";
import { refuseIfHeld } from "../limits/hold.ts";
import { lockReservation, type ReservationRow, reviseReservation } from "../reservations/queries.ts";
import { loadStockVersion } from "../stock/counts.ts";
import { consumeStock, type Item, linesOf, markMissing, releaseStock } from "../stock/orders.ts";
import { acceptOrder } from "./accept.ts";
import { finishOpenStep, finishStep, recordStep, type Step } from "./steps.ts";

export interface Move extends Step {
  id: number;
  to: ReservationStatus;
  /** Accepts an order that waited even if its slot has filled up. */
  overbook?: boolean | undefined;
  /** What staff could not find. With the reason "Out of stock" and none named, it is everything in the order. */
  missing?: readonly Item[] | undefined;
}

/**
 * The only way an order's status changes. Repeating a move does nothing, so stock and points come back once.
 * Places in a slot and uses of a code are counted from the orders that hold them, so the status frees those.
 */
export async function moveReservation(transaction: Db, move: Move, now: Instant): Promise<ReservationRow> {
  const before = await lockReservation(transaction, move.id);
  if (before.status === move.to) return before;
  checkMove(before, move);
  await refuseIfHeld(transaction, before, move.to);
  await finishOpenStep(transaction, before, now);
  const stock_version = await loadStockVersion(transaction, before.store_id);
  const ended_wait = RELEASED_STATUSES.includes(move.to) ? null : before.waiting_reason;
  if (ended_wait) await acceptOrder(transaction, before, move.overbook ?? false);

  const changes = { status: move.to, status_reason: move.reason?.trim() || null };
  const order = await reviseReservation(transaction, move.id, changes, now);
  await moveStock(transaction, order, move, now);
  const step = await recordStep(transaction, order, "status", { ...move, ended_wait, stock_version }, now);
  if (!move.undoable) await finishStep(transaction, order, step, now);
  return order;
}

async function moveStock(transaction: Db, order: ReservationRow, move: Move, now: Instant): Promise<void> {
  if (move.to === "completed") await consumeStock(transaction, order, now);
  if (!RELEASED_STATUSES.includes(move.to)) return;
  await releaseStock(transaction, order, now);
  if (move.by !== "staff" || !(move.missing || isOutOfStock(move.reason))) return;
  const isMissing = ({ product_id, weight }: Item): boolean =>
    move.missing?.some((it) => it.product_id === product_id && it.weight === weight) ?? true;
  await markMissing(transaction, order, (await linesOf(transaction, order)).filter(isMissing));
}

function checkMove({ status, reservation_mode }: ReservationRow, { to, by }: Move): void {
  const inWords = (name: ReservationStatus): string => name.replaceAll("_", " ");
  if (isFinal(status))
    throw new ApiError(
      "status_conflict",
      t(
        "This order has already been {status, select, completed {completed} cancelled {cancelled} other {rejected}}.",
        { status },
      ),
    );
  if (by === "shopper" && !(to === "cancelled" && shopperMayCancel(status))) {
    throw new ApiError(
      "status_conflict",
      t("The store has started on this order. Please contact them to cancel."),
    );
  }
  if (!nextStatuses(status, reservation_mode).includes(to)) {
    throw new ApiError(
      "status_conflict",
      `A ${reservation_mode} order cannot go from "${inWords(status)}" to "${inWords(to)}".`,
    );
  }
}
