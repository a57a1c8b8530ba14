import type { Db } from "../../db/tables.ts";
import { catalogChanged } from "../../features/stores/queries.ts";
import type { MenuPlan } from "./plan-menu.ts";

/** With eight offers to a product this stays under both databases' limits on a statement's parameters. */
const BATCH_SIZE = 250;

/** Carries out a plan. Call it in the transaction that made the plan, with the store locked. */
export async function writeMenu(transaction: Db, plan: MenuPlan): Promise<void> {
  await writeProducts(transaction, plan);
  await writeSpecials(transaction, plan);
  await catalogChanged(transaction, plan.storeId);
}

async function writeProducts(db: Db, { storeId: store_id, products }: MenuPlan): Promise<void> {
  for (const batch of batches(products.filter((product) => product.change !== "unchanged"))) {
    const rows = batch.map(({ id, identity, details }) => ({
      store_id,
      id,
      import_key: typeof identity === "string" ? identity : null,
      details: JSON.stringify(details),
    }));
    await db
      .insertInto("products")
      .values(rows)
      .onConflict((conflict) =>
        conflict.columns(["store_id", "id"]).doUpdateSet((row) => ({ details: row.ref("excluded.details") })),
      )
      .execute();

    const ids = batch.map((product) => product.id);
    const offers = batch.flatMap(({ id, offers }) =>
      offers.map(({ sale, ...offer }) => ({ ...offer, store_id, product_id: id })),
    );
    await db.deleteFrom("offers").where("store_id", "=", store_id).where("product_id", "in", ids).execute();
    await db.insertInto("offers").values(offers).execute();
  }
}

async function writeSpecials(db: Db, { storeId: store_id, specials }: MenuPlan): Promise<void> {
  await db.deleteFrom("specials").where("store_id", "=", store_id).where("source", "=", "menu").execute();
  for (const batch of batches(specials)) {
    const rows = batch.map((special) => ({
      store_id,
      id: special.id,
      source: "menu" as const,
      details: JSON.stringify(special),
    }));
    await db.insertInto("specials").values(rows).execute();
  }
}

function* batches<T>(items: readonly T[]): Generator<T[]> {
  for (let start = 0; start < items.length; start += BATCH_SIZE) yield items.slice(start, start + BATCH_SIZE);
}
