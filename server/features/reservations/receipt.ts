import type * as v from "valibot";
import type { Reservation } from "../../../core/contract/reservations.ts";
import type { Db } from "../../db/tables.ts";
import { ApiError } from "../../http/api-error.ts";
import { presentStore } from "../stores/present.ts";
import { requireStore } from "../stores/queries.ts";

export async function readReceipt(db: Db, uuid: string): Promise<v.InferInput<typeof Reservation>> {
  const order = await db.selectFrom("reservations").selectAll().where("uuid", "=", uuid).executeTakeFirst();
  if (!order) throw new ApiError("reservation_not_found", "Reservation not found");
  const lines = await db
    .selectFrom("reservation_lines")
    .select("details")
    .where("reservation_id", "=", order.id)
    .orderBy("id")
    .execute();
  return {
    ...order,
    store: presentStore(await requireStore(db, order.store_id)),
    slot: { from: order.slot_from, to: order.slot_to },
    delivery_started_at: order.slot_from,
    delivery_finished_at: order.slot_to,
    customer: { firstName: order.first_name },
    products: lines.map((line) => JSON.parse(line.details)),
    pos_cart: JSON.parse(order.totals),
    amount: order.total,
  };
}
