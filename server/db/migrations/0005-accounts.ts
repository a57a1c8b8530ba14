import type { ColumnDefinitionBuilder as Column, Kysely } from "kysely";
import { type DialectName, tableWithId } from "../columns.ts";

const required = (column: Column): Column => column.notNull();
const key = (column: Column): Column => column.primaryKey();
const userId = (column: Column): Column => column.notNull().references("users.id").onDelete("cascade");

export async function accounts(db: Kysely<unknown>, dialect: DialectName): Promise<void> {
  await users(db, dialect);
  await signIns(db);
  for (const table of ["carts", "reservations", "user_sessions", "user_identities", "password_resets"]) {
    await db.schema.createIndex(`${table}_by_user`).on(table).column("user_id").execute();
  }
}

async function users(db: Kysely<unknown>, dialect: DialectName): Promise<void> {
  await tableWithId(db, dialect, "users")
    .addColumn("login", "text", (column) => column.unique())
    .addColumn("password_hash", "text")
    .addColumn("email", "text")
    .addColumn("email_verified_at", "bigint")
    .addColumn("phone", "text")
    .addColumn("phone_verified_at", "bigint")
    .addColumn("first_name", "text")
    .addColumn("last_name", "text")
    .addColumn("nickname", "text")
    .addColumn("birth_date", "text")
    .addColumn("promotions_opt_out", "integer", (column) => column.notNull().defaultTo(1))
    .addColumn("external_id", "text")
    .addColumn("app_mode_at_registration", "text")
    .addColumn("store_id_at_registration", "bigint")
    .addColumn("last_mfa_at", "bigint")
    .addColumn("disabled_at", "bigint")
    .addColumn("created_at", "bigint", required)
    .execute();

  await db.schema
    .createTable("user_segments")
    .addColumn("user_id", "bigint", userId)
    .addColumn("store_id", "bigint", (column) => column.notNull().references("stores.id"))
    .addColumn("segment_id", "bigint", required)
    .addPrimaryKeyConstraint("user_segments_key", ["user_id", "store_id", "segment_id"])
    .execute();

  await db.schema
    .createTable("user_photos")
    .addColumn("user_id", "bigint", userId)
    .addColumn("kind", "text", required)
    .addColumn("content_type", "text", required)
    .addColumn("expires_at", "bigint", required)
    .addColumn("bytes", dialect === "postgres" ? "bytea" : "blob", required)
    .addPrimaryKeyConstraint("user_photos_key", ["user_id", "kind"])
    .execute();

  await db.schema
    .createTable("user_codes")
    .addColumn("user_id", "bigint", userId)
    .addColumn("purpose", "text", required)
    .addColumn("code_hash", "text", required)
    .addColumn("channel", "text", required)
    .addColumn("contact", "text", required)
    .addColumn("new_phone", "text")
    .addColumn("attempts", "integer", required)
    .addColumn("sends", "integer", required)
    .addColumn("expires_at", "bigint", required)
    .addPrimaryKeyConstraint("user_codes_key", ["user_id", "purpose"])
    .execute();
}

async function signIns(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable("user_sessions")
    .addColumn("token_hash", "text", key)
    .addColumn("user_id", "bigint", userId)
    .addColumn("expires_at", "bigint", required)
    .addColumn("renewable_until", "bigint", required)
    .execute();

  await db.schema
    .createTable("user_identities")
    .addColumn("issuer", "text", required)
    .addColumn("subject", "text", required)
    .addColumn("user_id", "bigint", userId)
    .addPrimaryKeyConstraint("user_identities_key", ["issuer", "subject"])
    .execute();

  await db.schema
    .createTable("password_resets")
    .addColumn("token_hash", "text", key)
    .addColumn("user_id", "bigint", userId)
    .addColumn("expires_at", "bigint", required)
    .execute();

  await db.schema
    .createTable("popup_sign_ins")
    .addColumn("attempt_hash", "text", key)
    .addColumn("provider", "text", required)
    .addColumn("state", "text", (column) => column.unique())
    .addColumn("nonce", "text", required)
    .addColumn("verifier", "text", required)
    .addColumn("identity", "text")
    .addColumn("code_hash", "text")
    .addColumn("attempts", "integer", (column) => column.notNull().defaultTo(0))
    .addColumn("expires_at", "bigint", required)
    .execute();
}
