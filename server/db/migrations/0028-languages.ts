import type { MigrationStep } from "../columns.ts";

export const languages: MigrationStep = async (db) => {
  await db.schema.alterTable("reservations").addColumn("language", "text").execute();
  await db.schema.alterTable("consents").addColumn("wording", "text").execute();
};
