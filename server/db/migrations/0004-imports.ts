import type { ColumnDefinitionBuilder as Column } from "kysely";
import { type MigrationStep, tableWithId } from "../columns.ts";

const required = (column: Column): Column => column.notNull();
const storeId = (column: Column): Column => column.notNull().references("stores.id");

export const imports: MigrationStep = async (db, dialect) => {
  await db.schema
    .createTable("imported_products")
    .addColumn("store_id", "bigint", required)
    .addColumn("product_id", "bigint", required)
    .addColumn("source", "text", required)
    .addPrimaryKeyConstraint("imported_products_key", ["store_id", "product_id"])
    .execute();

  await db.schema
    .createTable("staged_products")
    .addColumn("run", "bigint", required)
    .addColumn("store_id", "bigint", required)
    .addColumn("id", "bigint", required)
    .addColumn("import_key", "text")
    .addColumn("details", "text", required)
    .addColumn("source", "text", required)
    .addPrimaryKeyConstraint("staged_products_key", ["run", "store_id", "id"])
    .execute();

  await db.schema
    .createTable("staged_offers")
    .addColumn("run", "bigint", required)
    .addColumn("store_id", "bigint", required)
    .addColumn("product_id", "bigint", required)
    .addColumn("weight", "text", required)
    .addColumn("price", "bigint", required)
    .addColumn("stock", "integer")
    .addColumn("max_cart_quantity", "integer")
    .addColumn("keeps_stock", "integer", required)
    .addPrimaryKeyConstraint("staged_offers_key", ["run", "store_id", "product_id", "weight"])
    .execute();

  await tableWithId(db, dialect, "import_mappings")
    .addColumn("store_id", "bigint", storeId)
    .addColumn("headers", "text", required)
    .addColumn("mapping", "text", required)
    .execute();

  await tableWithId(db, dialect, "imports")
    .addColumn("store_id", "bigint", storeId)
    .addColumn("file_name", "text", required)
    .addColumn("status", "text", required)
    .addColumn("progress", "integer", required)
    .addColumn("last_order_id", "bigint", required)
    .addColumn("scheduled", "integer", required)
    .addColumn("choices", "text", required)
    .addColumn("outcome", "text", required)
    .addColumn("created_at", "bigint", required)
    .addColumn("updated_at", "bigint", required)
    .execute();
  await db.schema.createIndex("imports_of_store").on("imports").columns(["store_id", "id"]).execute();

  await db.schema
    .createTable("menu_syncs")
    .addColumn("store_id", "bigint", (column) => column.primaryKey().references("stores.id"))
    .addColumn("source", "text", required)
    .addColumn("every_minutes", "integer", required)
    .addColumn("hide_missing", "integer", required)
    .addColumn("due_at", "bigint", required)
    .addColumn("fetched_at", "bigint")
    .addColumn("fetch_error", "text")
    .addColumn("digest", "text")
    .addColumn("last_import_id", "bigint")
    .execute();

  await db.schema
    .createTable("import_files")
    .addColumn("import_id", "bigint", (column) =>
      column.primaryKey().references("imports.id").onDelete("cascade"),
    )
    .addColumn("contents", "text", required)
    .execute();
};
