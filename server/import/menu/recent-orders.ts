import type { Weight } from "../../../core/model/weights.ts";
import type { Db } from "../../db/tables.ts";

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

/** The stock that orders after `orderId` took and have not given back. */
export async function takenSince(db: Db, storeId: number, orderId: number): Promise<Taken[]> {
  const rows = await db
    .selectFrom("reservations")
    .innerJoin("reservation_lines", "reservation_lines.reservation_id", "reservations.id")
    .select((row) => ["product_id", "weight", row.fn.sum("count").as("total")])
    .where("reservations.store_id", "=", storeId)
    .where("reservations.id", ">", orderId)
    .where("reservations.status", "not in", ["cancelled", "rejected"])
    .groupBy(["product_id", "weight"])
    .execute();
  return rows.map(({ product_id, weight, total }) => ({ product_id, weight, count: Number(total) }));
}
