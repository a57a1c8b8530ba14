import { sql } from "kysely";
import type { DialectName } from "../columns.ts";
import type { Db } from "../tables.ts";
import { describeKeyPlace, type KeyLocation, keyFile, makeKeyFile, readSecrets } from "./key-file.ts";
import { Keyring, keyringOf } from "./keyring.ts";
import { dropSealed, SEALED_COLUMNS, sealAll } from "./sealed-columns.ts";

function keyringAt(location: KeyLocation): Keyring | undefined {
  const [first, ...others] = readSecrets(location);
  return first === undefined ? undefined : new Keyring([first, ...others], () => readSecrets(location));
}

async function stateOf(db: Db): Promise<{ needed: string[]; finishedWith: string | null }> {
  const row = await db.selectFrom("encryption").selectAll().executeTakeFirst();
  return { needed: row?.key_ids.split(" ") ?? [], finishedWith: row?.finished_with ?? null };
}

/** The ids of the keys that the database needs and `location` lacks. */
export async function missingKeys(db: Db, location: KeyLocation): Promise<string[]> {
  const { needed } = await stateOf(db);
  const held: string[] = keyringAt(location)?.ids ?? [];
  return needed.filter((id) => !held.includes(id));
}

export function whereKeysGo(location: KeyLocation): string {
  const found = readSecrets(location).length > 0 ? `${describeKeyPlace(location)} holds another. ` : "";
  return `${found}Set ENCRYPTION_KEY to it, or put its file at ${keyFile(location)}.`;
}

/** Checks the keys, makes one for a database that has never had any, and seals whatever is not yet under the first. */
export async function unlock(db: Db, location: KeyLocation, dialect: DialectName): Promise<Keyring> {
  if ((await stateOf(db)).needed.length === 0) {
    if (!keyringAt(location)) makeKeyFile(location);
    const key_ids = keyringAt(location)?.ids[0] ?? "";
    // Of several machines that start at once, the first decides.
    await db
      .insertInto("encryption")
      .values({ id: 1, key_ids })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  const keyring = keyringAt(location);
  const missing = await missingKeys(db, location);
  if (!keyring || missing.length > 0) {
    throw new Error(
      `The database is encrypted with a key that this process lacks (id ${missing.join(", ")}). ${whereKeysGo(location)} ` +
        "If the key is lost, `coldframe key forget` drops what it encrypted.",
    );
  }

  const [current] = keyring.ids;
  const { needed, finishedWith } = await stateOf(db);
  if (finishedWith === current) return keyring;
  await db
    .updateTable("encryption")
    .set({ key_ids: [...new Set([current, ...needed])].join(" "), finished_with: null })
    .execute();
  const changed = await sealAll(db.withPlugin(keyring));
  const isNew = changed.length === 0 && !(await db.selectFrom("stores").select("id").executeTakeFirst());
  if (!isNew) await scrub(db, dialect);
  // A server that was running may have sealed more with an earlier key, which is needed until `coldframe key retire`.
  await db.updateTable("encryption").set({ finished_with: current }).execute();
  return keyring;
}

/** Both databases keep a row's earlier bytes in their files until those are written anew. */
async function scrub(db: Db, dialect: DialectName): Promise<void> {
  const tables = [...new Set(SEALED_COLUMNS.map(({ table }) => table))].map((table) => sql.table(table));
  if (dialect === "postgres") return void (await sql`vacuum full ${sql.join(tables)}`.execute(db));
  await sql`vacuum`.execute(db);
  await sql`pragma wal_checkpoint(truncate)`.execute(db);
}

/** After this the database needs only the current key. */
export async function retireEarlierKeys(db: Db): Promise<void> {
  await sealAll(db);
  await db
    .updateTable("encryption")
    .set({ key_ids: keyringOf(db).ids[0] })
    .execute();
}

/** Drops what the missing keys sealed, so that the rest opens. Resolves to a line for each kind of thing that went. */
export function forgetKeys(db: Db, missing: string[]): Promise<string[]> {
  return db.transaction().execute(async (transaction) => {
    const dropped = await dropSealed(transaction, missing);
    const left = (await stateOf(transaction)).needed.filter((id) => !missing.includes(id));
    await transaction.deleteFrom("encryption").execute();
    if (left.length > 0)
      await transaction
        .insertInto("encryption")
        .values({ id: 1, key_ids: left.join(" ") })
        .execute();
    return [...dropped].map(([noun, count]) => `${noun}: ${count}`);
  });
}
