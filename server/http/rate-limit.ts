import { MINUTE } from "../../core/model/fulfilment.ts";
import type { Services } from "../services.ts";
import { ApiError } from "./api-error.ts";

/** Counts one call against `key`. The count is in the database, so every process shares it. */
export async function spendRateLimit({ db, now }: Services, key: string, perMinute: number): Promise<void> {
  const minute = Math.floor(now() / MINUTE);
  const counted = await db
    .insertInto("rate_limits")
    .values({ key, minute, hits: 1 })
    .onConflict((conflict) =>
      conflict
        .columns(["minute", "key"])
        .doUpdateSet((row) => ({ hits: row("rate_limits.hits", "+", 1) }))
        // Past the limit nothing is written, so a flood costs no disk syncs.
        .where("rate_limits.hits", "<", perMinute),
    )
    .returning("hits")
    .executeTakeFirst();
  if (!counted) throw new ApiError("rate_limited", "Too many requests. Please wait a minute and try again.");
  if (counted.hits === 1) await db.deleteFrom("rate_limits").where("minute", "<", minute).execute();
}
