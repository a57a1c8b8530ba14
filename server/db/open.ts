import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Database as SqliteFile } from "better-sqlite3";
import { type Dialect, Kysely } from "kysely";
import type { DialectName } from "./columns.ts";
import type { KeyLocation } from "./encryption/key-file.ts";
import { unlock } from "./encryption/unlock.ts";
import { migrate } from "./migrate.ts";
import { OUTAGE_CAUSES, outageOf } from "./outage.ts";
import { postgresDialect } from "./postgres-dialect.ts";
import { SharedSqliteDialect } from "./sqlite-dialect.ts";
import { sqliteDriver } from "./sqlite-driver.ts";
import { reusingStatements } from "./statement-cache.ts";
import type { Db, Tables } from "./tables.ts";

export const SQLITE_FILE = "coldframe.sqlite";
/** What that file is called once its shop has gone to PostgreSQL. */
export const MOVED_FILE = `${SQLITE_FILE}.moved`;

const LOCK_WAIT_MS = 15_000;

export interface DatabaseLocation extends KeyLocation {
  /** A PostgreSQL address. Without one the database is a SQLite file in the data folder. */
  databaseUrl?: string | undefined;
}

export function dialectOf({ databaseUrl }: DatabaseLocation): DialectName {
  return databaseUrl ? "postgres" : "sqlite";
}

/** Opens the database with its keys, up to date. After that, PostgreSQL has `deadlineMs` for each piece of work. */
export async function openDatabase(location: DatabaseLocation, deadlineMs?: number): Promise<Db> {
  const db = await openLocked(location);
  const keyring = await unlock(db, location, dialectOf(location)).catch(async (error: unknown) => {
    await db.destroy();
    throw error;
  });
  if (!location.databaseUrl || !deadlineMs) return db.withPlugin(keyring);
  await db.destroy();
  return (await connect(location, deadlineMs)).withPlugin(keyring);
}

/** Brings its tables up to date, and neither needs nor makes a key. */
export async function openLocked(location: DatabaseLocation): Promise<Db> {
  const db = await connect(location);
  try {
    await migrate(db, dialectOf(location));
    return db;
  } catch (error) {
    await db.destroy();
    const { message, code } = error as NodeJS.ErrnoException;
    const outage = outageOf(error as Error);
    throw outage ? new Error(`${OUTAGE_CAUSES[outage]} (${message || code})`) : error;
  }
}

/** Leaves the tables as they are. */
export async function connect({ dataDir, databaseUrl }: DatabaseLocation, deadlineMs?: number): Promise<Db> {
  const dialect = await (databaseUrl ? postgresDialect(databaseUrl, deadlineMs) : sqlite(dataDir));
  return new Kysely<Tables>({ dialect });
}

/** Or a forgotten setting would open an empty shop in its place. */
export function refuseIfMoved(dataDir: string): void {
  if (existsSync(join(dataDir, MOVED_FILE)) && !existsSync(join(dataDir, SQLITE_FILE))) {
    throw new Error(`The shop in ${dataDir} has moved to PostgreSQL. Use it with DATABASE_URL.`);
  }
}

async function sqlite(dataDir: string): Promise<Dialect> {
  const Database = sqliteDriver();
  refuseIfMoved(dataDir);
  // The folder holds shoppers' details, so only its owner may read it.
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const database = new Database(join(dataDir, SQLITE_FILE), { timeout: LOCK_WAIT_MS });
  await switchToWriteAheadLog(database);
  database.pragma("synchronous = FULL");
  database.pragma("foreign_keys = ON");
  // 4 MB in place of 16. The system keeps the file's pages in memory as well.
  database.pragma("cache_size = -4000");
  // Or deleted ID photos would stay readable in free pages.
  database.pragma("secure_delete = ON");
  return new SharedSqliteDialect({ database: reusingStatements(database) });
}

/** When two processes switch a new file at once, SQLite refuses one of them instead of making it wait. */
async function switchToWriteAheadLog(database: SqliteFile): Promise<void> {
  const deadline = Date.now() + LOCK_WAIT_MS;
  for (;;) {
    try {
      database.pragma("journal_mode = WAL");
      return;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "SQLITE_BUSY" || Date.now() > deadline) throw error;
      await sleep(20);
    }
  }
}
