import { batches } from "../../batches.ts";
import { storedSpecial } from "../../db/stored/settings.ts";
import type { Db } from "../../db/tables.ts";
import { setCounts } from "../../features/stock/counts.ts";
import { catalogChanged } from "../../features/stores/queries.ts";
import type { MenuPlan } from "./plan-menu.ts";

/** Moves a staged plan into the menu. Call it in a transaction, with the store locked. */
export async function writeMenu(transaction: Db, run: number, plan: MenuPlan): Promise<void> {
  await moveProducts(transaction, run, plan.storeId);
  await setCounts(transaction, plan.storeId, plan.counts, plan.counting);
  await writeSpecials(transaction, plan);
  await catalogChanged(transaction, plan.storeId);
}

async function moveProducts(db: Db, run: number, store_id: number): Promise<void> {
  const staged = db.selectFrom("staged_products").where((row) => row.and({ run, store_id }));
  const productColumns = ["store_id", "id", "import_key", "details"] as const;
  await db
    .insertInto("products")
    .columns(productColumns)
    .expression(staged.select(productColumns))
    .onConflict((conflict) =>
      conflict.columns(["store_id", "id"]).doUpdateSet((row) => ({
        details: row.ref("excluded.details"),
        import_key: row.fn.coalesce("excluded.import_key", "products.import_key"),
      })),
    )
    .execute();
  await db
    .insertInto("imported_products")
    .columns(["store_id", "product_id", "source"])
    .expression(staged.select(["store_id", "id", "source"]))
    .onConflict((conflict) =>
      conflict
        .columns(["store_id", "product_id"])
        .doUpdateSet((row) => ({ source: row.ref("excluded.source") })),
    )
    .execute();

  const offerColumns = [
    "store_id",
    "product_id",
    "weight",
    "price",
    "medical_price",
    "max_cart_quantity",
  ] as const;
  await db
    .deleteFrom("offers")
    .where("store_id", "=", store_id)
    .where("product_id", "in", staged.select("id"))
    .execute();
  await db
    .insertInto("offers")
    .columns(offerColumns)
    .expression(
      db
        .selectFrom("staged_offers")
        .select(offerColumns)
        .where((row) => row.and({ run, store_id })),
    )
    .execute();
}

async function writeSpecials(db: Db, { storeId: store_id, specials }: MenuPlan): Promise<void> {
  await db.deleteFrom("specials").where("store_id", "=", store_id).where("source", "=", "menu").execute();
  for (const batch of batches(specials)) {
    const rows = batch.map((special) => ({
      store_id,
      id: special.id,
      source: "menu" as const,
      details: storedSpecial.write(special),
    }));
    await db.insertInto("specials").values(rows).execute();
  }
}
