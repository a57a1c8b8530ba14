import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openDatabase } from "../../server/db/open.ts";
import { createPostgresDatabase } from "./postgres.ts";

/** Vitest's global set-up: migrates one database for tests to copy, which is far quicker than migrating each. */
export default async function setUp({ provide }) {
  const dataDir = mkdtempSync(join(tmpdir(), "coldframe-template-"));
  const postgres = await createPostgresDatabase();
  const db = await openDatabase({ dataDir, databaseUrl: postgres?.url });
  await db.destroy();
  provide("template", { dataDir, postgresName: postgres?.name });
  return async () => {
    await postgres?.drop();
    rmSync(dataDir, { recursive: true });
  };
}
