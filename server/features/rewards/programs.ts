import type { Selectable } from "kysely";
import type { Program } from "../../../core/model/rewards.ts";
import type { Store } from "../../../core/model/store.ts";
import { notFound } from "../../api-error.ts";
import { keyringOf } from "../../db/encryption/keyring.ts";
import { storedProgram } from "../../db/stored/settings.ts";
import type { Db, Tables } from "../../db/tables.ts";
import { requireStore } from "../stores/queries.ts";

export type StoreProgram = Program & Omit<Selectable<Tables["reward_programs"]>, "settings">;

/** Also one that is switched off. */
export async function findProgram(db: Db, storeId: number): Promise<StoreProgram | null> {
  const row = await db
    .selectFrom("reward_programs")
    .selectAll()
    .where("store_id", "=", storeId)
    .executeTakeFirst();
  if (!row) return null;
  const { settings, ...columns } = row;
  return { ...storedProgram.read(settings), ...columns, alpineiq_key: keyringOf(db).open(row.alpineiq_key) };
}

/** A program runs while the store's record names its provider. */
export async function runningProgram(db: Db, store: Store): Promise<StoreProgram | null> {
  const named = store.crm_integration?.crm_provider;
  const program = named ? await findProgram(db, store.id) : null;
  return program?.provider === named ? program : null;
}

export async function requireProgram(db: Db, storeId: number): Promise<StoreProgram> {
  return (await runningProgram(db, await requireStore(db, storeId))) ?? notFound("Rewards program");
}

export async function writeProgram(db: Db, program: StoreProgram): Promise<void> {
  const { store_id, provider, alpineiq_uid, alpineiq_key, ...settings } = program;
  const columns = {
    provider,
    alpineiq_uid,
    alpineiq_key: keyringOf(db).seal(alpineiq_key),
    settings: storedProgram.write(settings),
  };
  await db
    .insertInto("reward_programs")
    .values({ store_id, ...columns })
    .onConflict((conflict) => conflict.column("store_id").doUpdateSet(columns))
    .execute();
}
