import { type ColumnDefinitionBuilder as Column, type Kysely, sql } from "kysely";
import { type DialectName, tableWithId } from "../columns.ts";

const required = (column: Column): Column => column.notNull();
const storeId = (column: Column): Column => column.notNull().references("stores.id");
const goesWith =
  (parent: string) =>
  (column: Column): Column =>
    column.notNull().references(parent).onDelete("cascade");
const orderId = (column: Column): Column => column.references("reservations.id");

export async function rewards(db: Kysely<unknown>, dialect: DialectName): Promise<void> {
  await db.schema.alterTable("carts").addColumn("group_special_id", "bigint").execute();

  await db.schema
    .createTable("reward_programs")
    .addColumn("store_id", "bigint", (column) => storeId(column).primaryKey())
    .addColumn("provider", "text", required)
    .addColumn("settings", "text", required)
    .addColumn("alpineiq_uid", "text")
    .addColumn("alpineiq_key", "text")
    .execute();

  await db.schema
    .createTable("reward_wallets")
    .addColumn("user_id", "bigint", goesWith("users.id"))
    .addColumn("store_id", "bigint", storeId)
    .addColumn("unlocked_until", "bigint", required)
    .addColumn("phone", "text")
    .addColumn("outside", "text")
    .addColumn("asked_at", "bigint")
    .addPrimaryKeyConstraint("reward_wallets_key", ["user_id", "store_id"])
    .execute();

  await tableWithId(db, dialect, "reward_ledger")
    .addColumn("store_id", "bigint", storeId)
    .addColumn("user_id", "bigint", goesWith("users.id"))
    .addColumn("kind", "text", required)
    .addColumn("points", "bigint", required)
    .addColumn("reservation_id", "bigint", orderId)
    .addColumn("staff_id", "bigint")
    .addColumn("note", "text")
    .addColumn("created_at", "bigint", required)
    .addUniqueConstraint("reward_ledger_once_an_order", ["reservation_id", "kind"])
    .execute();
  const ledgerIndex = (name: string, columns: string[]): ReturnType<typeof db.schema.createIndex> =>
    db.schema.createIndex(`reward_ledger_${name}`).on("reward_ledger").columns(columns);
  await ledgerIndex("by_user", ["user_id", "store_id"]).execute();
  await ledgerIndex("joins_once", ["store_id", "user_id"])
    .unique()
    .where(sql.ref("kind"), "=", "joined")
    .execute();

  await tableWithId(db, dialect, "redemptions")
    .addColumn("cart_id", "bigint", goesWith("carts.id"))
    .addColumn("provider", "text", required)
    .addColumn("crm_reward_id", "text", required)
    .addColumn("reward_name", "text", required)
    .addColumn("point_value", "integer", required)
    .addColumn("status", "text", required)
    .addColumn("reservation_id", "bigint", orderId)
    .addColumn("amount", "bigint")
    .addColumn("phone", "text")
    .addColumn("attempts", "integer", (column) => column.notNull().defaultTo(0))
    .addColumn("due_at", "bigint")
    .addColumn("settled_at", "bigint")
    .execute();
  for (const column of ["cart_id", "reservation_id", "phone", "status"]) {
    await db.schema.createIndex(`redemptions_by_${column}`).on("redemptions").column(column).execute();
  }
}
