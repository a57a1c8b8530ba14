import type { Store } from "../../../core/model/store.ts";
import { t } from "../../../core/words/t.ts";
import { ApiError } from "../../api-error.ts";
import { storedStore } from "../../db/stored/settings.ts";
import type { Db } from "../../db/tables.ts";

export async function findStore(db: Db, id: number): Promise<Store | undefined> {
  const row = await db.selectFrom("stores").select("settings").where("id", "=", id).executeTakeFirst();
  return row && storedStore.readShared(row.settings);
}

export async function requireStore(db: Db, id: number): Promise<Store> {
  return (await findStore(db, id)) ?? storeNotFound();
}

export function storeNotFound(): never {
  throw new ApiError("store_not_found", t("Store not found"));
}

export async function saveStore(db: Db, store: Store): Promise<void> {
  const settings = storedStore.write(store);
  await db
    .insertInto("stores")
    .values({ id: store.id, settings })
    .onConflict((conflict) => conflict.column("id").doUpdateSet({ settings }))
    .execute();
  await catalogChanged(db, store.id);
}

/** Tells every process's menu cache to reload. Call it in the transaction that made the change. */
export async function catalogChanged(db: Db, storeId: number): Promise<void> {
  await db
    .updateTable("stores")
    .set((row) => ({ catalog_version: row("catalog_version", "+", 1) }))
    .where("id", "=", storeId)
    .execute();
}

/** The same for a change that any store's menu or pages may show. */
export async function allCatalogsChanged(db: Db): Promise<void> {
  await db
    .updateTable("stores")
    .set((row) => ({ catalog_version: row("catalog_version", "+", 1) }))
    .execute();
}

/**
 * Makes this transaction the only one moving the store's stock and slots until it ends, on either
 * database. Returns the version to stamp on the stock that it moves.
 */
export async function lockStore(transaction: Db, storeId: number): Promise<number> {
  const row = await transaction
    .updateTable("stores")
    .set((store) => ({ stock_version: store("stock_version", "+", 1) }))
    .where("id", "=", storeId)
    .returning("stock_version")
    .executeTakeFirst();
  return row?.stock_version ?? storeNotFound();
}

/** The stores with these ids, in that order. Null is every store. */
export async function loadStores(db: Db, ids: number[] | null): Promise<Store[]> {
  if (ids?.length === 0) return [];
  const all = db.selectFrom("stores").select("settings").orderBy("id");
  const rows = await (ids ? all.where("id", "in", ids) : all).execute();
  const stores = rows.map((row) => storedStore.read(row.settings));
  return ids ? stores.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)) : stores;
}

export interface StoreVersions {
  catalog_version: number;
  stock_version: number;
}

export function versionsOf(db: Db, storeId: number): Promise<StoreVersions | undefined> {
  return db
    .selectFrom("stores")
    .select(["catalog_version", "stock_version"])
    .where("id", "=", storeId)
    .executeTakeFirst();
}
