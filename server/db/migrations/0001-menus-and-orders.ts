import { type ColumnDefinitionBuilder as Column, type Kysely, sql } from "kysely";
import { type DialectName, tableWithId } from "../columns.ts";

const required = (column: Column): Column => column.notNull();
const counter = (column: Column): Column => column.notNull().defaultTo(0);
const storeId = (column: Column): Column => column.notNull().references("stores.id");
const orderId = (column: Column): Column => column.notNull().references("reservations.id");
const cartId = (column: Column): Column => column.notNull().references("carts.id").onDelete("cascade");

export async function menusAndOrders(db: Kysely<unknown>, dialect: DialectName): Promise<void> {
  await menus(db);
  await carts(db, dialect);
  await reservations(db, dialect);
  await reservationRecords(db, dialect);
  await db.schema
    .createTable("rate_limits")
    .addColumn("key", "text", required)
    .addColumn("minute", "bigint", required)
    .addColumn("hits", "integer", required)
    .addPrimaryKeyConstraint("rate_limits_key", ["minute", "key"])
    .execute();
}

function index(db: Kysely<unknown>, table: string, purpose: string, columns: string[]): Promise<void> {
  return db.schema.createIndex(`${table}_${purpose}`).on(table).columns(columns).execute();
}

async function menus(db: Kysely<unknown>): Promise<void> {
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
  await index(db, "offers", "moved", ["store_id", "stock_version"]);

  await db.schema
    .createTable("specials")
    .addColumn("store_id", "bigint", storeId)
    .addColumn("id", "bigint", required)
    .addColumn("source", "text", required)
    .addColumn("details", "text", required)
    .addPrimaryKeyConstraint("specials_key", ["store_id", "id"])
    .execute();
}

async function carts(db: Kysely<unknown>, dialect: DialectName): Promise<void> {
  await tableWithId(db, dialect, "carts")
    .addColumn("uuid", "text", (column) => column.notNull().unique())
    .addColumn("store_id", "bigint", storeId)
    .addColumn("status", "text", required)
    .addColumn("reservation_mode", "text", required)
    .addColumn("app_mode", "text", required)
    .addColumn("device_id", "text")
    .addColumn("user_id", "bigint")
    .addColumn("delivery_address", "text")
    .addColumn("promo_code", "text")
    .addColumn("tip", "bigint", counter)
    .addColumn("payment_method", "text")
    .addColumn("seen_savings", "text")
    .addColumn("updated_at", "bigint", required)
    .execute();
  await index(db, "carts", "by_age", ["status", "updated_at"]);

  await tableWithId(db, dialect, "cart_lines")
    .addColumn("cart_id", "bigint", cartId)
    .addColumn("product_id", "bigint", required)
    .addColumn("weight", "text", required)
    .addColumn("count", "integer", required)
    .addUniqueConstraint("cart_lines_key", ["cart_id", "product_id", "weight"])
    .execute();
}

async function reservations(db: Kysely<unknown>, dialect: DialectName): Promise<void> {
  await tableWithId(db, dialect, "reservations")
    .addColumn("uuid", "text", (column) => column.notNull().unique())
    .addColumn("cart_id", "bigint", (column) => column.notNull().unique().references("carts.id"))
    .addColumn("store_id", "bigint", storeId)
    .addColumn("status", "text", required)
    .addColumn("reservation_mode", "text", required)
    .addColumn("slot_from", "bigint", required)
    .addColumn("slot_to", "bigint", required)
    .addColumn("slot_all_day", "integer", counter)
    .addColumn("first_name", "text", required)
    .addColumn("last_name", "text", required)
    .addColumn("email", "text", required)
    .addColumn("phone", "text", required)
    .addColumn("birth_date", "text")
    .addColumn("user_id", "bigint")
    .addColumn("app_mode", "text", required)
    .addColumn("delivery_address", "text")
    .addColumn("external_id", "text")
    .addColumn("checkout_key", "text")
    .addColumn("mmj_id_number", "text")
    .addColumn("agreements", "text", required)
    .addColumn("attribution", "text", required)
    .addColumn("staff_flags", "text", required)
    .addColumn("payment_method", "text", required)
    .addColumn("message", "text")
    .addColumn("total", "bigint", required)
    .addColumn("totals", "text", required)
    .addColumn("status_reason", "text")
    .addColumn("arrived_at", "bigint")
    .addColumn("vehicle", "text")
    .addColumn("revision", "integer", counter)
    .addColumn("created_at", "bigint", required)
    .addColumn("updated_at", "bigint", required)
    .execute();
  await index(db, "reservations", "by_slot", ["store_id", "reservation_mode", "slot_to"]);
  await index(db, "reservations", "by_status", ["store_id", "status"]);
  await index(db, "reservations", "by_age", ["store_id", "created_at"]);

  await tableWithId(db, dialect, "reservation_lines")
    .addColumn("reservation_id", "bigint", orderId)
    .addColumn("product_id", "bigint", required)
    .addColumn("weight", "text", required)
    .addColumn("count", "integer", required)
    .addColumn("stock_taken", "integer", counter)
    .addColumn("total", "bigint", required)
    .addColumn("details", "text", required)
    .execute();
  await index(db, "reservation_lines", "by_order", ["reservation_id"]);

  await db.schema
    .createTable("reservation_specials")
    .addColumn("reservation_id", "bigint", orderId)
    .addColumn("store_id", "bigint", required)
    .addColumn("special_id", "bigint", required)
    .addColumn("title", "text", required)
    .addColumn("amount", "bigint", required)
    .addPrimaryKeyConstraint("reservation_specials_key", ["reservation_id", "special_id"])
    .execute();
  await index(db, "reservation_specials", "by_special", ["store_id", "special_id"]);
}

async function reservationRecords(db: Kysely<unknown>, dialect: DialectName): Promise<void> {
  await tableWithId(db, dialect, "reservation_events")
    .addColumn("reservation_id", "bigint", orderId)
    .addColumn("status", "text", required)
    .addColumn("actor", "text", required)
    .addColumn("staff_id", "bigint")
    .addColumn("created_at", "bigint", required)
    .execute();
  await index(db, "reservation_events", "by_order", ["reservation_id"]);

  await tableWithId(db, dialect, "reservation_messages")
    .addColumn("reservation_id", "bigint", orderId)
    .addColumn("sender", "text", required)
    .addColumn("body", "text", required)
    .addColumn("created_at", "bigint", required)
    .addColumn("read_at", "bigint")
    .execute();
  await index(db, "reservation_messages", "by_order", ["reservation_id"]);

  await db.schema
    .createTable("uploads")
    .addColumn("uuid", "text", (column) => column.primaryKey())
    .addColumn("cart_id", "bigint", cartId)
    .addColumn("kind", "text", required)
    .addColumn("content_type", "text", required)
    .addColumn("reservation_id", "bigint", (column) => column.references("reservations.id"))
    .addColumn("expires_at", "bigint", required)
    .addColumn("bytes", dialect === "postgres" ? "bytea" : "blob", required)
    .addUniqueConstraint("uploads_key", ["cart_id", "kind"])
    .execute();
  await index(db, "uploads", "by_order", ["reservation_id"]);
}
