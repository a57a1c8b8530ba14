import type { CreateTableBuilder, Kysely } from "kysely";

export type DialectName = "sqlite" | "postgres";

export type MigrationStep = (db: Kysely<unknown>, dialect: DialectName) => Promise<void>;

/** Starts a table with a generated `id`, the one column that the two databases spell differently. */
export function tableWithId(
  db: Kysely<unknown>,
  dialect: DialectName,
  name: string,
): CreateTableBuilder<string, string> {
  const table = db.schema.createTable(name);
  return dialect === "postgres"
    ? table.addColumn("id", "bigserial", (column) => column.primaryKey())
    : table.addColumn("id", "integer", (column) => column.primaryKey().autoIncrement());
}
