import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Database as SqliteFile } from "better-sqlite3";
import { type Dialect, Kysely, PostgresDialect } from "kysely";
import { migrate } from "./migrate.ts";
import { SharedSqliteDialect } from "./sqlite-dialect.ts";
import { reusingStatements } from "./statement-cache.ts";
import type { Db, Tables } from "./tables.ts";

export const SQLITE_FILE = "coldframe.sqlite";

const LOCK_WAIT_MS = 15_000;

export interface DatabaseLocation {
  dataDir: string;
  /** A PostgreSQL address. Without one the database is a SQLite file in the data folder. */
  databaseUrl?: string | undefined;
}

/** Opens the database and brings its tables up to date. */
export async function openDatabase({ dataDir, databaseUrl }: DatabaseLocation): Promise<Db> {
  const db = new Kysely<Tables>({ dialect: await (databaseUrl ? postgres(databaseUrl) : sqlite(dataDir)) });
  try {
    await migrate(db, databaseUrl ? "postgres" : "sqlite");
  } catch (error) {
    await db.destroy();
    throw error;
  }
  return db;
}

async function sqlite(dataDir: string): Promise<Dialect> {
  const { default: Database } = await import("better-sqlite3");
  // The folder holds shoppers' details, so only its owner may read it.
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const database = new Database(join(dataDir, SQLITE_FILE), { timeout: LOCK_WAIT_MS });
  await switchToWriteAheadLog(database);
  database.pragma("synchronous = FULL");
  database.pragma("foreign_keys = ON");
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

async function postgres(connectionString: string): Promise<Dialect> {
  const { default: pg } = await import("pg");
  // Ids, cents and instants all fit a double.
  pg.types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({ connectionString, connectionTimeoutMillis: 10_000 });
  // A dropped connection fails its query and is replaced. Without listeners it would end the process:
  // the pool reports an idle one, and one in use reports itself.
  pool.on("error", () => {});
  pool.on("connect", (client) => client.on("error", () => {}));
  return new PostgresDialect({ pool });
}
