import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { onTestFinished } from "vitest";
import { openDatabase } from "../../server/db/open.ts";

export function scratchDir() {
  const dir = mkdtempSync(join(tmpdir(), "coldframe-test-"));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

/** A real, empty database for one test: SQLite, or a new one on the PostgreSQL server at TEST_DATABASE_URL. */
export async function testDatabase() {
  const serverUrl = process.env.TEST_DATABASE_URL;
  const db = await openDatabase({
    dataDir: scratchDir(),
    databaseUrl: serverUrl && (await scratchDatabase(serverUrl)),
  });
  onTestFinished(() => db.destroy());
  return db;
}

async function scratchDatabase(serverUrl) {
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
