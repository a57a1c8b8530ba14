import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { batches } from "../../batches.ts";
import { storedProduct } from "../../db/stored/settings.ts";
import type { Db } from "../../db/tables.ts";
import type { OnProgress } from "../progress.ts";
import { statedDetails } from "./merge-edits.ts";
import type { MenuPlan } from "./plan-menu.ts";

const DELETED_AT_ONCE = 2000;
const RUNS_A_MILLISECOND = 1000;
/** SQLite's waiting writers poll, so they need a gap to get in. */
const GAP_MS = 2;

/** A run's number holds the time, so that the rows of one that crashed can be told by their age. */
export function newRun(): number {
  return Date.now() * RUNS_A_MILLISECOND + randomInt(RUNS_A_MILLISECOND);
}

/** Writes a plan's products beside the menu, in statements short enough for orders to pass between. */
export async function stage(db: Db, run: number, plan: MenuPlan, onProgress?: OnProgress): Promise<void> {
  const store_id = plan.storeId;
  const products = plan.products.filter((product) => product.needsWriting);
  let done = 0;
  for (const batch of batches(products)) {
    const rows = batch.map(({ id, key, details, source }) => ({
      run,
      store_id,
      id,
      import_key: key,
      details: storedProduct.write(statedDetails(details)),
      source,
    }));
    await db.insertInto("staged_products").values(rows).execute();
    const offers = batch.flatMap(({ id, offers }) =>
      offers.map(({ sale, keepsStock, stock, jar, ...offer }) => ({
        run,
        ...offer,
        store_id,
        product_id: id,
      })),
    );
    if (offers.length > 0) await db.insertInto("staged_offers").values(offers).execute();
    done += batch.length;
    await onProgress?.(done / products.length);
  }
}

export async function unstage(db: Db, run: number, plan: MenuPlan): Promise<void> {
  const ids = plan.products.flatMap((product) => (product.needsWriting ? product.id : []));
  const own = { run, store_id: plan.storeId };
  for (const batch of batches(ids, DELETED_AT_ONCE)) {
    await db
      .deleteFrom("staged_offers")
      .where((row) => row.and(own))
      .where("product_id", "in", batch)
      .execute();
    await db
      .deleteFrom("staged_products")
      .where((row) => row.and(own))
      .where("id", "in", batch)
      .execute();
    await sleep(GAP_MS);
  }
}

export async function dropRunsOlderThan(db: Db, milliseconds: number): Promise<void> {
  const oldest = (Date.now() - milliseconds) * RUNS_A_MILLISECOND;
  await db.deleteFrom("staged_offers").where("run", "<", oldest).execute();
  await db.deleteFrom("staged_products").where("run", "<", oldest).execute();
}
