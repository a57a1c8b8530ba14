import { sql } from "kysely";
import { type MigrationStep, tableWithId } from "../columns.ts";

/** Encrypting what is stored needs the key, so it follows the migrations, in `encryption/unlock.ts`. */
export const chains: MigrationStep = async (db, dialect) => {
  await db.schema
    .createTable("encryption")
    .addColumn("id", "integer", (column) => column.primaryKey())
    .addColumn("key_ids", "text", (column) => column.notNull())
    .addColumn("finished_with", "text")
    .execute();

  await db.schema
    .createTable("backups")
    .addColumn("made_at", "bigint", (column) => column.notNull())
    .addColumn("file", "text", (column) => column.notNull())
    .addColumn("bytes", "bigint")
    .addColumn("error", "text")
    .execute();

  await tableWithId(db, dialect, "document_views")
    .addColumn("reservation_id", "bigint", (column) => column.notNull().references("reservations.id"))
    .addColumn("kind", "text", (column) => column.notNull())
    .addColumn("staff_id", "bigint")
    .addColumn("name", "text")
    .addColumn("created_at", "bigint", (column) => column.notNull())
    .execute();
  await db.schema
    .createIndex("document_views_by_order")
    .on("document_views")
    .column("reservation_id")
    .execute();

  await db.schema
    .createTable("second_factors")
    .addColumn("user_id", "bigint", (column) =>
      column.primaryKey().references("staff_users.id").onDelete("cascade"),
    )
    .addColumn("secret", "text", (column) => column.notNull())
    .addColumn("last_step", "bigint")
    .execute();

  for (const [table, column] of [
    ["specials", "is_shared"],
    ["reservations", "forgotten"],
  ] as const)
    await db.schema
      .alterTable(table)
      .addColumn(column, "integer", (it) => it.notNull().defaultTo(0))
      .execute();

  await tableWithId(db, dialect, "consents")
    .addColumn("token", "text", (column) => column.notNull().unique())
    .addColumn("store_id", "bigint")
    .addColumn("user_id", "bigint", (column) => column.references("users.id").onDelete("cascade"))
    .addColumn("reservation_id", "bigint")
    .addColumn("email", "text")
    .addColumn("phone", "text")
    .addColumn("first_name", "text")
    .addColumn("last_name", "text")
    .addColumn("agreed_at", "bigint")
    .addColumn("withdrawn_at", "bigint")
    .execute();
  for (const column of ["store_id", "user_id", "reservation_id", "email"])
    await db.schema.createIndex(`consents_by_${column}`).on("consents").column(column).execute();
  const token =
    dialect === "postgres" ? sql`cast(gen_random_uuid() as text)` : sql`lower(hex(randomblob(16)))`;
  await sql`
    insert into consents (token, store_id, user_id, reservation_id, email, phone, first_name, last_name, agreed_at)
    select ${token}, store_id, user_id, id, lower(email), phone, first_name, last_name, created_at from reservations
    where agreements like '%"marketing":true%' and email || phone != ''
    and (user_id is null or user_id in (select id from users)) order by id`.execute(db);
  await sql`insert into consents (token, user_id) select ${token}, id from users where promotions_opt_out = 0 order by id`.execute(
    db,
  );
};
