import type { Weight } from "../../../core/model/weights.ts";
import { RELEASED_STATUSES } from "../../../core/rules/reservation-status.ts";
import type { Db } from "../../db/tables.ts";

/** The orders whose stock a file still counts. */
export interface UncountedOrders {
  /** Those after this one. */
  lastOrderId: number;
  /** And earlier ones that have not been handed over. */
  holdOpenOrders?: boolean | undefined;
}

export interface Taken {
  product_id: number;
  weight: Weight;
  count: number;
}

/** A store's orders are placed under its lock, so their ids rise in the order that they commit. */
export async function lastOrderId(db: Db, storeId: number): Promise<number> {
  const order = await db
    .selectFrom("reservations")
    .select("id")
    .where("store_id", "=", storeId)
    .orderBy("id", "desc")
    .limit(1)
    .executeTakeFirst();
  return order?.id ?? 0;
}

/** The stock that the orders took and have not given back. */
export async function takenBy(db: Db, storeId: number, orders: UncountedOrders): Promise<Taken[]> {
  const rows = await db
    .selectFrom("reservations")
    .innerJoin("reservation_lines", "reservation_lines.reservation_id", "reservations.id")
    .select((row) => ["product_id", "weight", row.fn.sum("count").as("total")])
    .where("reservations.store_id", "=", storeId)
    .where((row) => {
      const isLater = row("reservations.id", ">", orders.lastOrderId);
      return orders.holdOpenOrders ? isLater.or("reservations.status", "!=", "completed") : isLater;
    })
    .where("reservations.status", "not in", RELEASED_STATUSES)
    .groupBy(["product_id", "weight"])
    .execute();
  return rows.map(({ product_id, weight, total }) => ({ product_id, weight, count: Number(total) }));
}
