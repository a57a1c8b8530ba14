import type { Weight } from "../../../core/model/weights.ts";
import { compiledOnce } from "../../db/compiled-once.ts";
import type { Db } from "../../db/tables.ts";
import { lockStore } from "../stores/queries.ts";

const selectTaken = compiledOnce((db, orderId: number) =>
  db
    .selectFrom("reservation_lines")
    .select(["product_id", "weight", "stock_taken"])
    .where("reservation_id", "=", orderId)
    .where("stock_taken", ">", 0),
);

const addStock = compiledOnce(
  (db, offer: { store_id: number; product_id: number; weight: Weight }, units: number, version: number) =>
    db
      .updateTable("offers")
      .set((row) => ({ stock: row("stock", "+", units), stock_version: version }))
      .where((row) => row.and(offer)),
);

/** Takes an order's lines out of stock, or puts them back. Stock that is not counted stays so. */
export async function moveStock(
  transaction: Db,
  order: { id: number; store_id: number },
  direction: "-" | "+",
): Promise<void> {
  const stockVersion = await lockStore(transaction, order.store_id);
  for (const { stock_taken, ...line } of await selectTaken(transaction, order.id)) {
    const units = direction === "+" ? stock_taken : -stock_taken;
    await addStock(transaction, { store_id: order.store_id, ...line }, units, stockVersion);
  }
}
