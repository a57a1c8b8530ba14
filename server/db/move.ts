import { rename } from "node:fs/promises";
import { join } from "node:path";
import { sql } from "kysely";
import { type AnyDatabase, copyTables, lockTables, untyped } from "./copy-tables.ts";
import { unlock } from "./encryption/unlock.ts";
import { migrate } from "./migrate.ts";
import type { DatabaseLocation } from "./open.ts";
import { connect, MOVED_FILE, SQLITE_FILE } from "./open.ts";
import type { Db } from "./tables.ts";

/** What a server writes just by starting. */
const NOT_A_SHOP = /^(kysely_\w+|job_runs|staff_links|bank_provider|rate_limits|encryption|backups)$/;

/**
 * Copies a stopped shop into an empty PostgreSQL database, and retires its SQLite file. Unlike a backup, the copy
 * is never behind, so sessions stay open and what waits to be sent or paid still is.
 */
export async function moveToPostgres(location: DatabaseLocation): Promise<void> {
  const { dataDir } = location;
  const target = await connect(location);
  try {
    // Before our tables are added to what may be another program's database.
    await requireEmpty(untyped(target, "postgres"));
    const source = await connect({ dataDir });
    try {
      await holdAlone(source, dataDir);
      await migrate(source, "sqlite");
      await unlock(source, location, "sqlite");
      await migrate(target, "postgres");
      await target.transaction().execute(async (transaction) => {
        const [from, to] = [untyped(source, "sqlite"), untyped(transaction, "postgres")];
        await lockTables(from, to);
        await requireEmpty(to);
        await copyTables(from, to);
      });
      // Two live copies would each send the same mail and pay the same cash back.
      await rename(join(dataDir, SQLITE_FILE), join(dataDir, MOVED_FILE));
    } finally {
      await source.destroy();
    }
    await sql`analyze`.execute(target);
  } finally {
    await target.destroy();
  }
}

/** SQLite leaves write-ahead mode only when nobody else has the file open, and that also makes it one whole file. */
async function holdAlone(db: Db, dataDir: string): Promise<void> {
  try {
    await sql`pragma busy_timeout = 0`.execute(db);
    await sql`pragma journal_mode = delete`.execute(db);
    await sql`pragma locking_mode = exclusive`.execute(db);
    await sql`begin exclusive`.execute(db);
    await sql`commit`.execute(db);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "SQLITE_BUSY") throw error;
    throw new Error(`The database in ${dataDir} is in use. Stop its servers first. Nothing was moved.`);
  }
}

async function requireEmpty({ db }: AnyDatabase): Promise<void> {
  const { rows } = await sql<{ name: string }>`
    select tablename as name from pg_tables where schemaname = current_schema() order by 1`.execute(db);
  for (const { name } of rows) {
    if (NOT_A_SHOP.test(name)) continue;
    if ((await sql`select 1 from ${sql.id(name)} limit 1`.execute(db)).rows.length > 0) {
      throw new Error(`The PostgreSQL database is not empty: "${name}" has rows. Nothing was moved.`);
    }
  }
}
