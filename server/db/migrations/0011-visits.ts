import type { CreateTableBuilder } from "kysely";
import type { MigrationStep } from "../columns.ts";

export const visits: MigrationStep = async (db) => {
  const keyed = (name: string): CreateTableBuilder<string, "store_id" | "day" | "source"> =>
    db.schema
      .createTable(name)
      .addColumn("store_id", "bigint", (column) => column.notNull().references("stores.id"))
      .addColumn("day", "text", (column) => column.notNull())
      .addColumn("source", "text", (column) => column.notNull());

  await keyed("visits")
    .addColumn("device_id", "text", (column) => column.notNull())
    .addColumn("created_at", "bigint", (column) => column.notNull())
    .addPrimaryKeyConstraint("visits_key", ["store_id", "day", "source", "device_id"])
    .execute();
  await keyed("visit_counts")
    .addColumn("visitors", "integer", (column) => column.notNull())
    .addPrimaryKeyConstraint("visit_counts_key", ["store_id", "day", "source"])
    .execute();
};
