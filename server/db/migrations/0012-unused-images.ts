import type { MigrationStep } from "../columns.ts";

export const unusedImages: MigrationStep = async (db) => {
  await db.schema
    .createTable("unused_images")
    .addColumn("digest", "text", (column) =>
      column.primaryKey().references("images.digest").onDelete("cascade"),
    )
    .addColumn("since", "bigint", (column) => column.notNull())
    .execute();
};
