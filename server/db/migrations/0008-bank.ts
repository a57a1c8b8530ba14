import { type ColumnDefinitionBuilder as Column, type CreateTableBuilder, type Kysely, sql } from "kysely";
import { type DialectName, tableWithId } from "../columns.ts";

type Table = CreateTableBuilder<string, string>;

const needed = (column: Column): Column => column.notNull();
const fromZero = (column: Column): Column => column.notNull().defaultTo(0);

/** Money that moved stays in the books when its shopper deletes their account. */
function withMoneyColumns(table: Table): Table {
  return table
    .addColumn("user_id", "bigint", (column) => column.references("users.id").onDelete("set null"))
    .addColumn("environment", "text", needed)
    .addColumn("status", "text", needed)
    .addColumn("amount", "bigint", needed)
    .addColumn("bank_account_id", "bigint")
    .addColumn("reference", "text", (column) => column.notNull().unique())
    .addColumn("transaction_id", "text")
    .addColumn("due_at", "bigint")
    .addColumn("attempts", "integer", fromZero)
    .addColumn("last_error", "text")
    .addColumn("created_at", "bigint", needed);
}

export async function bank(db: Kysely<unknown>, dialect: DialectName): Promise<void> {
  await links(db);
  await withMoneyColumns(tableWithId(db, dialect, "payments"))
    .addColumn("cart_id", "bigint", needed)
    .addColumn("ordered", "integer", fromZero)
    .addColumn("hold_id", "text")
    .execute();
  await tableWithId(db, dialect, "cash_back_offers").addColumn("details", "text", needed).execute();
  await withMoneyColumns(db.schema.createTable("cash_back"))
    .addColumn("reservation_id", "bigint", (column) => column.primaryKey().references("reservations.id"))
    .addColumn("payer_id", "text")
    .addColumn("first_sent_at", "bigint")
    .addColumn("paid_at", "bigint")
    .execute();
  await db.schema
    .createTable("cash_back_shares")
    .addColumn("reservation_id", "bigint", (column) =>
      column.notNull().references("cash_back.reservation_id"),
    )
    .addColumn("offer_id", "bigint", needed)
    .addColumn("amount", "bigint", needed)
    .addPrimaryKeyConstraint("cash_back_shares_key", ["offer_id", "reservation_id"])
    .execute();

  await db.schema.createIndex("payments_by_cart").on("payments").column("cart_id").execute();
  for (const table of ["payments", "cash_back"]) {
    await db.schema.createIndex(`${table}_by_user`).on(table).column("user_id").execute();
    await db.schema.createIndex(`${table}_by_due`).on(table).column("due_at").execute();
  }
}

async function links(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable("bank_provider")
    .addColumn("id", "integer", (column) => column.primaryKey())
    .addColumn("environment", "text", needed)
    .execute();
  await db.schema
    .createTable("bank_users")
    .addColumn("user_id", "bigint", (column) =>
      column.primaryKey().references("users.id").onDelete("cascade"),
    )
    .addColumn("payer_id", "text")
    .addColumn("environment", "text", needed)
    .addColumn("phone", "text", needed)
    .addColumn("confirmed", "integer", fromZero)
    .addColumn("requires_gold_confirmation", "integer", fromZero)
    .addColumn("code_attempts", "integer", needed)
    .addColumn("code_sends", "integer", needed)
    .addColumn("code_expires_at", "bigint", needed)
    .addColumn("link_lost_at", "bigint")
    .execute();
  await db.schema.createIndex("bank_users_by_phone").on("bank_users").column("phone").execute();
  await db.schema
    .createIndex("bank_users_one_owner")
    .unique()
    .on("bank_users")
    .column("payer_id")
    .where(sql.ref("confirmed"), "=", 1)
    .execute();
  await db.schema
    .createTable("bank_accounts")
    .addColumn("user_id", "bigint", (column) =>
      column.notNull().references("bank_users.user_id").onDelete("cascade"),
    )
    .addColumn("bank_account_id", "bigint", needed)
    .addColumn("name", "text", needed)
    .addColumn("bank_name", "text", needed)
    .addColumn("last4", "text", needed)
    .addColumn("state", "text", needed)
    .addPrimaryKeyConstraint("bank_accounts_key", ["user_id", "bank_account_id"])
    .execute();
}
