import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sql } from "kysely";
import { afterAll, onTestFinished } from "vitest";
import { openDatabase } from "../../server/db/open.ts";

export function scratchDir(atEnd = onTestFinished) {
  const dir = mkdtempSync(join(tmpdir(), "coldframe-test-"));
  atEnd(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

/** Room for one test's database: a folder for SQLite, or a new one on the server at TEST_DATABASE_URL. */
export async function testLocation(atEnd = onTestFinished) {
  const serverUrl = process.env.TEST_DATABASE_URL;
  return { dataDir: scratchDir(atEnd), databaseUrl: serverUrl && (await scratchDatabase(serverUrl, atEnd)) };
}

/** A real database that closes with the test: an empty one, or the one already at `location`. */
export async function testDatabase(location) {
  const db = await openDatabase(location ?? (await testLocation()));
  onTestFinished(() => db.destroy());
  return db;
}

/** One database for all the tests of a file. `empty` makes it as new, ids included, far quicker than migrating. */
export async function sharedDatabase() {
  const location = await testLocation(afterAll);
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

async function scratchDatabase(serverUrl, atEnd) {
  const { default: pg } = await import("pg");
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  const admin = new pg.Client(serverUrl);
  await admin.connect();
  await admin.query(`create database ${name}`);
  atEnd(async () => {
    await admin.query(`drop database ${name} with (force)`);
    await admin.end();
  });
  const url = new URL(serverUrl);
  url.pathname = name;
  return url.href;
}
