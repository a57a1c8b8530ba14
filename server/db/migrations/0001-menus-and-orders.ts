import { type ColumnDefinitionBuilder as Column, type Kysely, sql } from "kysely";
import { type DialectName, tableWithId } from "../columns.ts";

const required = (column: Column): Column => column.notNull();
const counter = (column: Column): Column => column.notNull().defaultTo(0);
const storeId = (column: Column): Column => column.notNull().references("stores.id");

export async function menusAndOrders(db: Kysely<unknown>, dialect: DialectName): Promise<void> {
  await db.schema
    .createTable("stores")
    .addColumn("id", "bigint", (column) => column.primaryKey())
    .addColumn("settings", "text", required)
    .addColumn("catalog_version", "bigint", counter)
    .addColumn("stock_version", "bigint", counter)
    .execute();

  await db.schema
    .createTable("products")
    .addColumn("store_id", "bigint", storeId)
    .addColumn("id", "bigint", required)
    .addColumn("import_key", "text")
    .addColumn("details", "text", required)
    .addPrimaryKeyConstraint("products_key", ["store_id", "id"])
    .execute();

  await db.schema
    .createTable("offers")
    .addColumn("store_id", "bigint", required)
    .addColumn("product_id", "bigint", required)
    .addColumn("weight", "text", required)
    .addColumn("price", "bigint", required)
    .addColumn("stock", "integer", (column) => column.check(sql`stock >= 0`))
    .addColumn("max_cart_quantity", "integer")
    .addColumn("stock_version", "bigint", counter)
    .addPrimaryKeyConstraint("offers_key", ["store_id", "product_id", "weight"])
    .addForeignKeyConstraint("offers_product", ["store_id", "product_id"], "products", ["store_id", "id"])
    .execute();
  await db.schema.createIndex("offers_moved").on("offers").columns(["store_id", "stock_version"]).execute();

  await db.schema
    .createTable("specials")
    .addColumn("store_id", "bigint", storeId)
    .addColumn("id", "bigint", required)
    .addColumn("source", "text", required)
    .addColumn("details", "text", required)
    .addPrimaryKeyConstraint("specials_key", ["store_id", "id"])
    .execute();

  await tableWithId(db, dialect, "carts")
    .addColumn("uuid", "text", (column) => column.notNull().unique())
    .addColumn("store_id", "bigint", storeId)
    .addColumn("status", "text", required)
    .addColumn("reservation_mode", "text", required)
    .addColumn("app_mode", "text", required)
    .addColumn("device_id", "text")
    .addColumn("updated_at", "bigint", required)
    .execute();

  await tableWithId(db, dialect, "cart_lines")
    .addColumn("cart_id", "bigint", (column) => column.notNull().references("carts.id").onDelete("cascade"))
    .addColumn("product_id", "bigint", required)
    .addColumn("weight", "text", required)
    .addColumn("count", "integer", required)
    .addUniqueConstraint("cart_lines_key", ["cart_id", "product_id", "weight"])
    .execute();

  await tableWithId(db, dialect, "reservations")
    .addColumn("uuid", "text", (column) => column.notNull().unique())
    .addColumn("cart_id", "bigint", (column) => column.notNull().unique().references("carts.id"))
    .addColumn("store_id", "bigint", storeId)
    .addColumn("status", "text", required)
    .addColumn("reservation_mode", "text", required)
    .addColumn("slot_from", "bigint", required)
    .addColumn("slot_to", "bigint", required)
    .addColumn("first_name", "text", required)
    .addColumn("last_name", "text", required)
    .addColumn("email", "text", required)
    .addColumn("phone", "text", required)
    .addColumn("birth_date", "text")
    .addColumn("payment_method", "text", required)
    .addColumn("message", "text")
    .addColumn("total", "bigint", required)
    .addColumn("totals", "text", required)
    .addColumn("created_at", "bigint", required)
    .execute();
  await db.schema
    .createIndex("reservations_by_slot")
    .on("reservations")
    .columns(["store_id", "reservation_mode", "slot_from"])
    .execute();

  await tableWithId(db, dialect, "reservation_lines")
    .addColumn("reservation_id", "bigint", (column) => column.notNull().references("reservations.id"))
    .addColumn("product_id", "bigint", required)
    .addColumn("weight", "text", required)
    .addColumn("count", "integer", required)
    .addColumn("total", "bigint", required)
    .addColumn("details", "text", required)
    .execute();
  await db.schema
    .createIndex("reservation_lines_by_order")
    .on("reservation_lines")
    .column("reservation_id")
    .execute();

  await db.schema
    .createTable("rate_limits")
    .addColumn("key", "text", required)
    .addColumn("minute", "bigint", required)
    .addColumn("hits", "integer", required)
    .addPrimaryKeyConstraint("rate_limits_key", ["minute", "key"])
    .execute();
}
