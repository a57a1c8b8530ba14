import { chmod, copyFile, mkdtemp, open, rename, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { sql } from "kysely";
import { UNTAKEN_STATUSES } from "../../core/rules/hoarding.ts";
import { MAYBE_PAID } from "./bank-tables.ts";
import type { DialectName } from "./columns.ts";
import { copyAttachedTables, copyTables, untyped } from "./copy-tables.ts";
import { forgetKeys, missingKeys, unlock, whereKeysGo } from "./encryption/unlock.ts";
import type { DatabaseLocation } from "./open.ts";
import { dialectOf, openLocked, SQLITE_FILE } from "./open.ts";
import { skipLostOrderNumbers } from "./order-numbers.ts";
import { sqliteDriver } from "./sqlite-driver.ts";
import type { Db } from "./tables.ts";

/** A backup is a SQLite file whichever database it came from, so it also moves a shop between the two. */

/** Writes one moment of the database without holding up its writers. `file` appears whole or not at all. */
export function backUp(db: Db, dialect: DialectName, file: string): Promise<void> {
  return inScratchFolder(dirname(file), async (dataDir) => {
    const snapshot = join(dataDir, "snapshot");
    const source = dialect === "sqlite" ? db : await openLocked({ dataDir });
    try {
      if (source !== db) await copyFromPostgres(db, source);
      await sql`vacuum into ${snapshot}`.execute(source);
    } finally {
      if (source !== db) await source.destroy();
    }
    leaveOutCopies(snapshot);
    await chmod(snapshot, 0o600);
    // SQLite does not sync what `vacuum into` writes.
    const written = await open(snapshot, "r+");
    await written.sync().finally(() => written.close());
    await rename(snapshot, file);
  });
}

/** Scaled pictures are made again when they are asked for. */
function leaveOutCopies(file: string): void {
  const Database = sqliteDriver();
  const database = new Database(file);
  try {
    if (database.prepare("delete from scaled_pictures").run().changes > 0) database.exec("vacuum");
  } finally {
    database.close();
  }
}

function copyFromPostgres(db: Db, copy: Db): Promise<void> {
  return db
    .transaction()
    .setIsolationLevel("repeatable read")
    .execute((from) =>
      copy.transaction().execute((to) => copyTables(untyped(from, "postgres"), untyped(to, "sqlite"))),
    );
}

/**
 * Replaces everything in one transaction, so running servers see the old data or the new. Resolves to what it left
 * out, which it does only when told to go on without the backup's key.
 */
export function restore(location: DatabaseLocation, file: string, mayLackKey: boolean): Promise<string[]> {
  return inScratchFolder(tmpdir(), async (dataDir) => {
    const copy = join(dataDir, SQLITE_FILE);
    await copyFile(file, copy);
    await chmod(copy, 0o600);
    checkBackup(copy);
    // Opening brings the copy of an older backup up to today's tables.
    const backup = await openLocked({ dataDir });
    try {
      const missing = await missingKeys(backup, location);
      if (missing.length > 0 && !mayLackKey) {
        throw new Error(
          `This backup is encrypted with a key that is not here (id ${missing.join(", ")}). ${whereKeysGo(location)} ` +
            "Or pass --without-key, to restore all but its ID photos, medical numbers and secrets. Nothing was restored.",
        );
      }
      const left = missing.length > 0 ? await forgetKeys(backup, missing) : [];
      await unlock(backup, location, "sqlite");
      const db = await openLocked(location);
      await replaceAll(db, dialectOf(location), backup, copy).finally(() => db.destroy());
      return left;
    } finally {
      await backup.destroy();
    }
  });
}

async function replaceAll(db: Db, dialect: DialectName, backup: Db, backupFile: string): Promise<void> {
  if (dialect === "sqlite") await sql`attach ${backupFile} as backup`.execute(db);
  await db.transaction().execute(async (transaction) => {
    const target = untyped(transaction, dialect);
    await (dialect === "sqlite" ? copyAttachedTables(target) : copyTables(untyped(backup, "sqlite"), target));
    await settle(transaction);
    await skipLostOrderNumbers(backup, transaction, dialect);
  });
  if (dialect === "sqlite") await sql`detach backup`.execute(db);
}

function checkBackup(file: string): void {
  const Database = sqliteDriver();
  const database = new Database(file);
  try {
    database.prepare("select name from kysely_migration, stores").get();
    const verdict = database.pragma("integrity_check", { simple: true });
    if (verdict !== "ok") throw new Error(String(verdict));
  } catch (error) {
    throw new Error(
      `That is not a whole Coldframe backup (${(error as Error).message}). Nothing was restored.`,
    );
  } finally {
    database.close();
  }
}

async function settle(db: Db): Promise<void> {
  // Running servers cache menus by this number. The time is one that none of them has seen.
  await db.updateTable("stores").set({ catalog_version: Date.now() }).execute();
  // These may have been revoked, used or sent since the backup was made.
  for (const table of [
    "staff_sessions",
    "user_sessions",
    "user_codes",
    "password_resets",
    "popup_sign_ins",
  ] as const) {
    await db.deleteFrom(table).execute();
  }
  await db.deleteFrom("staff_links").execute();
  await db
    .updateTable("outbox")
    .set({ status: "failed", last_error: "Restored from a backup, so it may have been sent already." })
    .where("status", "=", "pending")
    .execute();
  // These may have been handed over since, and their shoppers must not hear that they were cancelled.
  await db.updateTable("reservations").set({ expires: 0 }).where("status", "in", UNTAKEN_STATUSES).execute();
  // Sending either again could move money or points twice.
  await db
    .updateTable("cash_back")
    .set({
      status: "failed",
      due_at: null,
      last_error: MAYBE_PAID,
    })
    .where("status", "=", "paying")
    .execute();
  await db
    .updateTable("cash_back")
    .set({ last_error: MAYBE_PAID })
    .where("status", "in", ["pending", "awaiting_registration"])
    .execute();
  await db
    .updateTable("redemptions")
    .set({ status: "unconfirmed", settled_at: Date.now() })
    .where("status", "in", ["due", "sending"])
    .execute();
}

async function inScratchFolder<T>(parent: string, work: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(parent, ".coldframe-"));
  return work(folder).finally(() => rm(folder, { recursive: true, force: true }));
}
