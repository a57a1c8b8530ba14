import type { CreateTableBuilder } from "kysely";
import type { MigrationStep } from "../columns.ts";

export const partners: MigrationStep = async (db) => {
  const records = (name: string): CreateTableBuilder<string, string> =>
    db.schema
      .createTable(name)
      .addColumn("id", "bigint", (column) => column.primaryKey())
      .addColumn("settings", "text", (column) => column.notNull());

  await records("operators").execute();
  await records("brand_partners").execute();
  await records("partner_configs")
    .addColumn("store_id", "bigint", (column) => column.notNull().references("stores.id"))
    .addColumn("domain", "text", (column) => column.notNull())
    .addColumn("path", "text", (column) => column.notNull())
    .addUniqueConstraint("partner_configs_address", ["domain", "path"])
    .execute();
};
