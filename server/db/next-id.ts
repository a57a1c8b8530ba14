import { sql } from "kysely";
import type { Db } from "./tables.ts";

/** An id from `lowest` up that no record of `table` has, and that was never given out before. */
export async function nextId(
  db: Db,
  table: "stores" | "specials" | "operators" | "brand_partners" | "partner_configs",
  lowest = 1,
): Promise<number> {
  const { highest } = await db
    .selectFrom(table)
    .select(sql<number | null>`max(id)`.as("highest"))
    .executeTakeFirstOrThrow();
  const free = Math.max((highest ?? 0) + 1, lowest);
  const { last_id } = await db
    .insertInto("id_counters")
    .values({ name: table, last_id: free })
    .onConflict((conflict) =>
      conflict.column("name").doUpdateSet({
        last_id: sql`case when id_counters.last_id < excluded.last_id then excluded.last_id else id_counters.last_id + 1 end`,
      }),
    )
    .returning("last_id")
    .executeTakeFirstOrThrow();
  return last_id;
}
