import { Temporal } from "temporal-polyfill";
import type { Store } from "../../../core/model/store.ts";
import { timesOn } from "../../../core/rules/hours.ts";
import { IN_PROGRESS_STATUSES } from "../../../core/rules/reservation-status.ts";
import { localDate } from "../../../core/rules/store-time.ts";
import type { Db } from "../../db/tables.ts";

/** The open orders that are due when the store's special hours have it closed. */
export async function ordersWhileClosed(
  db: Db,
  store: Store,
): Promise<{ id: number; store_id: number; date: string }[]> {
  if (store.special_hours.length === 0) return [];
  const zone = store.time_zone_identifier;
  const orders = await db
    .selectFrom("reservations")
    .select(["id", "store_id", "slot_from", "slot_to"])
    .where("store_id", "=", store.id)
    .where("status", "in", IN_PROGRESS_STATUSES)
    .orderBy("id")
    .execute();
  const open = store.special_hours.flatMap(
    (day) => (!day.closed && timesOn(Temporal.PlainDate.from(day.date), day, zone)) || [],
  );
  return orders.flatMap(({ id, store_id, slot_from, slot_to }) => {
    const date = localDate(slot_from, zone).toString();
    const isSpecial = store.special_hours.some((day) => day.date === date);
    return isSpecial && !open.some(({ opens, closes }) => slot_from >= opens && slot_to <= closes)
      ? { id, store_id, date }
      : [];
  });
}
