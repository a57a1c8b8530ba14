import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { openDatabase } from "../../server/db/open.ts";

export function scratchDir() {
  const dir = mkdtempSync(join(tmpdir(), "coldframe-test-"));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

/** Room for one test's database: a folder for SQLite, or a new one on the server at TEST_DATABASE_URL. */
export async function testLocation() {
  const serverUrl = process.env.TEST_DATABASE_URL;
  return { dataDir: scratchDir(), databaseUrl: serverUrl && (await scratchDatabase(serverUrl)) };
}

/** A real database that closes with the test: an empty one, or the one already at `location`. */
export async function testDatabase(location) {
  const db = await openDatabase(location ?? (await testLocation()));
  onTestFinished(() => db.destroy());
  return db;
}

export async function countRows(db, table) {
  return (await db.selectFrom(table).select(db.fn.countAll().as("rows")).executeTakeFirstOrThrow()).rows;
}

async function scratchDatabase(serverUrl) {
  const { default: pg } = await import("pg");
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  const admin = new pg.Client(serverUrl);
  await admin.connect();
  await admin.query(`create database ${name}`);
  onTestFinished(async () => {
    await admin.query(`drop database ${name} with (force)`);
    await admin.end();
  });
  const url = new URL(serverUrl);
  url.pathname = name;
  return url.href;
}
