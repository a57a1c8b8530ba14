import { type MigrationStep, tableWithId } from "../columns.ts";

export const kiosks: MigrationStep = async (db, dialect) => {
  await tableWithId(db, dialect, "kiosks")
    .addColumn("store_id", "bigint", (column) => column.notNull().references("stores.id"))
    .addColumn("name", "text", (column) => column.notNull())
    .addColumn("token_hash", "text", (column) => column.notNull().unique())
    .addColumn("idle_seconds", "integer", (column) => column.notNull())
    .addColumn("created_at", "bigint", (column) => column.notNull())
    .addColumn("last_seen_at", "bigint")
    .execute();
  // No reference, since an ordered cart outlives its kiosk.
  await db.schema.alterTable("carts").addColumn("kiosk_id", "bigint").execute();
  await db.schema.createIndex("carts_by_kiosk").on("carts").columns(["kiosk_id", "status"]).execute();
};
