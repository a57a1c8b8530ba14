import { batches } from "../../batches.ts";
import type { Db } from "../../db/tables.ts";
import { groupBy } from "../../group-by.ts";
import { type CountRow, type HoldRow, StockLedger } from "./ledger.ts";

export interface Scope {
  storeId: number;
  productIds: readonly number[];
  /** What `lockStore` gave this transaction. */
  version: number;
}

/** Loads each product's ledger, lets `work` change it, and writes the rows that it changed. */
export async function changeLedgers(
  transaction: Db,
  { storeId: store_id, productIds, version }: Scope,
  work: (ledger: StockLedger, productId: number) => void,
): Promise<void> {
  const ids = [...new Set(productIds)];
  for (const batch of batches(ids)) {
    const counts = await transaction
      .selectFrom("stock_counts")
      .selectAll()
      .where("store_id", "=", store_id)
      .where("product_id", "in", batch)
      .execute();
    const holds = await transaction
      .selectFrom("stock_holds")
      .selectAll()
      .where("store_id", "=", store_id)
      .where("state", "in", ["held", "used"])
      .where("product_id", "in", batch)
      .execute();
    const asRead = new Map([...counts, ...holds].map((row) => [row, Object.values(row).join()]));
    const isChanged = (row: CountRow | HoldRow): boolean => asRead.get(row) !== Object.values(row).join();

    const countsOf = groupBy(counts, (row) => row.product_id);
    const holdsOf = groupBy(holds, (row) => row.product_id);
    const changedCounts = batch.flatMap((product_id) => {
      const key = { store_id, product_id };
      const ledger = new StockLedger(key, countsOf.get(product_id) ?? [], holdsOf.get(product_id) ?? []);
      work(ledger, product_id);
      // A hold that ends changes what is for sale even where the count stays.
      return ledger.holds.some(isChanged) ? ledger.counts : ledger.counts.filter(isChanged);
    });
    await saveCounts(
      transaction,
      changedCounts.map((row) => ({ ...row, stock_version: version })),
    );
    await saveHolds(transaction, holds.filter(isChanged));
  }
}

async function saveCounts(db: Db, rows: CountRow[]): Promise<void> {
  for (const batch of batches(rows)) {
    await db
      .insertInto("stock_counts")
      .values(batch)
      .onConflict((conflict) =>
        conflict.columns(["store_id", "product_id", "shelf"]).doUpdateSet(({ ref }) => ({
          counted: ref("excluded.counted"),
          stated: ref("excluded.stated"),
          counted_version: ref("excluded.counted_version"),
          missing_for: ref("excluded.missing_for"),
          counted_before: ref("excluded.counted_before"),
          stock_version: ref("excluded.stock_version"),
        })),
      )
      .execute();
  }
}

export async function saveHolds(db: Db, rows: HoldRow[]): Promise<void> {
  for (const batch of batches(rows)) {
    await db
      .insertInto("stock_holds")
      .values(batch)
      .onConflict((conflict) =>
        conflict.columns(["reservation_id", "product_id", "weight"]).doUpdateSet(({ ref }) => ({
          count: ref("excluded.count"),
          state: ref("excluded.state"),
          held_version: ref("excluded.held_version"),
          fallen: ref("excluded.fallen"),
          claimed: ref("excluded.claimed"),
          till_version: ref("excluded.till_version"),
          till_holds: ref("excluded.till_holds"),
          taken: ref("excluded.taken"),
          counted_before: ref("excluded.counted_before"),
          ended_version: ref("excluded.ended_version"),
          ended_at: ref("excluded.ended_at"),
        })),
      )
      .execute();
  }
}
