import { type Insertable, type RawBuilder, type Selectable, sql } from "kysely";
import type { Db, Tables } from "../../db/tables.ts";

export interface MemberKey {
  store_id: number;
  user_id: number;
}

/** PostgreSQL would answer a sum of bigints as text. */
export const POINTS_SUM: RawBuilder<number | null> = sql`cast(sum(points) as bigint)`;

/** Null for a shopper who has not joined. */
export async function balanceOf(db: Db, { store_id, user_id }: MemberKey): Promise<number | null> {
  const { balance } = await db
    .selectFrom("reward_ledger")
    .select(POINTS_SUM.as("balance"))
    .where((row) => row.and({ store_id, user_id }))
    .executeTakeFirstOrThrow();
  return balance;
}

/** Joining twice, or a second entry of one kind for one order, adds nothing. Lock the store to take points. */
export async function addEntry(db: Db, entry: Insertable<Tables["reward_ledger"]>): Promise<void> {
  await db
    .insertInto("reward_ledger")
    .values(entry)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export function latestEntries(
  db: Db,
  { store_id, user_id }: MemberKey,
  count: number,
): Promise<Selectable<Tables["reward_ledger"]>[]> {
  return db
    .selectFrom("reward_ledger")
    .selectAll()
    .where((row) => row.and({ store_id, user_id }))
    .orderBy("id", "desc")
    .limit(count)
    .execute();
}
