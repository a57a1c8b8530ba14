import type { Instant } from "../../../core/model/time.ts";
import { isFinal } from "../../../core/rules/reservation-status.ts";
import { t } from "../../../core/words/t.ts";
import { ApiError } from "../../api-error.ts";
import type { Db } from "../../db/tables.ts";
import { announce } from "./announce.ts";
import { lockReservation, type ReservationRow, reviseReservation } from "./queries.ts";

export function awaitsArrival(order: ReservationRow): boolean {
  return order.reservation_mode === "curbside" && !isFinal(order.status);
}

/** Tells staff, once, that a curbside shopper is outside. A later call may still correct the vehicle. */
export async function markArrived(
  transaction: Db,
  id: number,
  vehicle: string | null | undefined,
  now: Instant,
): Promise<ReservationRow> {
  const before = await lockReservation(transaction, id);
  if (!awaitsArrival(before)) {
    throw new ApiError("status_conflict", t("This order is not waiting for a curbside pickup."));
  }
  const changes = { arrived_at: before.arrived_at ?? now, vehicle: vehicle?.trim() || before.vehicle };
  if (before.arrived_at !== null && before.vehicle === changes.vehicle) return before;
  const order = await reviseReservation(transaction, id, changes, now);
  if (before.arrived_at === null) await announce(transaction, order, "arrived", order.vehicle, now);
  return order;
}
