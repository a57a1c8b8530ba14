import { sql } from "kysely";
import type { MigrationStep } from "../columns.ts";

export const busyDays: MigrationStep = async (db, dialect) => {
  await db.schema
    .alterTable("outbox")
    .addColumn("lane", "text", (column) => column.notNull().defaultTo(""))
    .execute();
  await sql`update outbox set lane = 'store ' || coalesce(store_id, 0) where status = 'pending'`.execute(db);

  // The versions lie behind the settings in each row. On PostgreSQL an index of them would slow every order.
  if (dialect === "sqlite")
    await db.schema
      .createIndex("stores_versions")
      .on("stores")
      .columns(["id", "catalog_version", "stock_version"])
      .execute();

  await db.schema
    .createIndex("reservations_revisions")
    .on("reservations")
    .columns(["store_id", "created_at", "revision"])
    .execute();
  await db.schema
    .createTable("sales_summaries")
    .addColumn("store_id", "bigint", (column) => column.notNull().references("stores.id"))
    .addColumn("start_at", "bigint", (column) => column.notNull())
    .addColumn("end_at", "bigint", (column) => column.notNull())
    .addColumn("stamp", "text", (column) => column.notNull())
    .addColumn("summary", "text", (column) => column.notNull())
    .addPrimaryKeyConstraint("sales_summaries_key", ["store_id", "start_at", "end_at"])
    .execute();

  await db.schema
    .createTable("scaled_pictures")
    .addColumn("source", "text", (column) => column.notNull())
    .addColumn("width", "integer", (column) => column.notNull())
    .addColumn("store_id", "bigint", (column) => column.notNull())
    .addColumn("size", "integer", (column) => column.notNull())
    .addColumn("made_at", "bigint", (column) => column.notNull())
    .addColumn("bytes", dialect === "postgres" ? "bytea" : "blob", (column) => column.notNull())
    .addPrimaryKeyConstraint("scaled_pictures_key", ["source", "width"])
    .execute();
  await db.schema
    .createIndex("scaled_pictures_by_store")
    .on("scaled_pictures")
    .columns(["store_id", "size"])
    .execute();

  await db.schema.alterTable("uploads").addColumn("uploader", "text").execute();
  // In a row it lies behind the photo.
  await db.schema
    .createIndex("uploads_by_uploader")
    .on("uploads")
    .columns(["cart_id", "reservation_id", "uploader", "expires_at", "uuid"])
    .execute();
  await db.schema
    .createTable("sign_in_places")
    .addColumn("digest", "text", (column) => column.primaryKey())
    .addColumn("expires_at", "bigint", (column) => column.notNull())
    .execute();
};
