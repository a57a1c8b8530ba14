import type { MigrationStep } from "../columns.ts";

export const operatorSettings: MigrationStep = async (db) => {
  await db.schema
    .createTable("operator_settings")
    .addColumn("id", "bigint", (column) => column.primaryKey())
    .addColumn("settings", "text", (column) => column.notNull())
    .execute();
};
