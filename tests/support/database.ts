import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sql } from "kysely";
import { afterAll, inject, onTestFinished } from "vitest";
import { openDatabase } from "../../server/db/open.ts";
import { createPostgresDatabase } from "./postgres.ts";

export function scratchDir(atEnd = onTestFinished) {
  const dir = mkdtempSync(join(tmpdir(), "coldframe-test-"));
  atEnd(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

/** Room for one test's database: a folder for SQLite, or a new one on the server at TEST_DATABASE_URL. */
export async function testLocation(atEnd = onTestFinished, postgresTemplate = undefined) {
  const postgres = await createPostgresDatabase(postgresTemplate);
  if (postgres) atEnd(postgres.drop);
  return { dataDir: scratchDir(atEnd), databaseUrl: postgres?.url };
}

/** The same, with its empty tables already made. */
export async function migratedLocation(atEnd = onTestFinished) {
  const template = inject("template");
  const location = await testLocation(atEnd, template.postgresName);
  cpSync(template.dataDir, location.dataDir, { recursive: true });
  return location;
}

/** A real database that closes with the test: an empty one, or the one already at `location`. */
export async function testDatabase(location) {
  const db = await openDatabase(location ?? (await migratedLocation()));
  onTestFinished(() => db.destroy());
  return db;
}

/** One database for all the tests of a file. `empty` makes it as new, ids included, quicker than a copy. */
export async function sharedDatabase() {
  const location = await migratedLocation(afterAll);
  const db = await openDatabase(location);
  afterAll(() => db.destroy());
  const deletions = (await db.introspection.getTables()).map(({ name }) => `delete from "${name}"`);
  if (!location.databaseUrl) await sql`pragma synchronous = off`.execute(db);
  const statements = location.databaseUrl
    ? [
        "set local session_replication_role = replica",
        deletions.join(";"),
        "select setval(oid, 1, false) from pg_class where relkind = 'S'",
      ]
    : ["pragma defer_foreign_keys = on", ...deletions, "delete from sqlite_sequence"];
  const empty = () =>
    db.transaction().execute(async (transaction) => {
      for (const statement of statements) await sql.raw(statement).execute(transaction);
    });
  return { location, db, empty };
}

export async function countRows(db, table) {
  return (await db.selectFrom(table).select(db.fn.countAll().as("rows")).executeTakeFirstOrThrow()).rows;
}
