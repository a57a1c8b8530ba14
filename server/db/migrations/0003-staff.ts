import { type ColumnDefinitionBuilder as Column, type Kysely, sql } from "kysely";
import { type DialectName, tableWithId } from "../columns.ts";

const required = (column: Column): Column => column.notNull();
const unique = (column: Column): Column => column.notNull().unique();
const anyStore = (column: Column): Column => column.references("stores.id");
const anyUser = (column: Column): Column => column.references("staff_users.id").onDelete("cascade");

export async function staff(db: Kysely<unknown>, dialect: DialectName): Promise<void> {
  await accounts(db, dialect);
  await messages(db, dialect);
  await db.schema
    .createTable("images")
    .addColumn("digest", "text", (column) => column.primaryKey())
    .addColumn("store_id", "bigint", (column) => anyStore(column).notNull())
    .addColumn("content_type", "text", required)
    .addColumn("size", "integer", required)
    .addColumn("bytes", dialect === "postgres" ? "bytea" : "blob", required)
    .execute();
  await db.schema
    .createTable("id_counters")
    .addColumn("name", "text", (column) => column.primaryKey())
    .addColumn("last_id", "bigint", required)
    .execute();
  // For the order queue, which every open console polls.
  await sql`create index reservation_messages_unread on reservation_messages (reservation_id)
    where sender = 'shopper' and read_at is null`.execute(db);
  await db.schema
    .createTable("job_runs")
    .addColumn("name", "text", (column) => column.primaryKey())
    .addColumn("due_at", "bigint", required)
    .execute();
}

async function accounts(db: Kysely<unknown>, dialect: DialectName): Promise<void> {
  await tableWithId(db, dialect, "staff_users")
    .addColumn("email", "text", unique)
    .addColumn("name", "text", required)
    .addColumn("password_hash", "text")
    .execute();

  await db.schema
    .createTable("staff_roles")
    .addColumn("user_id", "bigint", (column) => anyUser(column).notNull())
    .addColumn("store_id", "bigint", anyStore)
    .addColumn("role", "text", required)
    .addUniqueConstraint("staff_roles_key", ["user_id", "store_id"])
    .execute();

  await db.schema
    .createTable("staff_sessions")
    .addColumn("token_hash", "text", (column) => column.primaryKey())
    .addColumn("user_id", "bigint", (column) => anyUser(column).notNull())
    .addColumn("expires_at", "bigint", required)
    .execute();

  await tableWithId(db, dialect, "staff_links")
    .addColumn("token_hash", "text", unique)
    .addColumn("kind", "text", required)
    .addColumn("email", "text")
    .addColumn("role", "text")
    .addColumn("store_id", "bigint", anyStore)
    .addColumn("invited_by", "bigint", anyUser)
    .addColumn("expires_at", "bigint", required)
    .execute();

  await tableWithId(db, dialect, "api_keys")
    .addColumn("token_hash", "text", unique)
    .addColumn("name", "text", required)
    .addColumn("hint", "text", required)
    .addColumn("role", "text", required)
    .addColumn("store_id", "bigint", anyStore)
    .addColumn("created_at", "bigint", required)
    .addColumn("last_used_at", "bigint")
    .execute();
}

async function messages(db: Kysely<unknown>, dialect: DialectName): Promise<void> {
  await tableWithId(db, dialect, "webhooks")
    .addColumn("store_id", "bigint", (column) => anyStore(column).notNull())
    .addColumn("url", "text", required)
    .addColumn("secret", "text", required)
    .addColumn("events", "text", required)
    .execute();

  await db.schema
    .createTable("notification_settings")
    .addColumn("store_id", "bigint", (column) => anyStore(column).primaryKey())
    .addColumn("settings", "text", required)
    .execute();

  await tableWithId(db, dialect, "outbox")
    .addColumn("uuid", "text", required)
    .addColumn("channel", "text", required)
    .addColumn("store_id", "bigint", anyStore)
    .addColumn("recipient", "text", required)
    .addColumn("subject", "text", required)
    .addColumn("payload", "text", required)
    .addColumn("status", "text", (column) => column.notNull().defaultTo("pending"))
    .addColumn("attempts", "integer", (column) => column.notNull().defaultTo(0))
    .addColumn("due_at", "bigint", required)
    .addColumn("last_error", "text")
    .addColumn("created_at", "bigint", required)
    .execute();
  await db.schema.createIndex("outbox_due").on("outbox").columns(["status", "channel", "due_at"]).execute();
  await db.schema.createIndex("outbox_by_store").on("outbox").columns(["store_id", "id"]).execute();
}
