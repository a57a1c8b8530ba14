import { MINUTE } from "../../core/model/fulfilment.ts";
import type { Services } from "../services.ts";
import { ApiError } from "./api-error.ts";

/** Counts one call against `key`, which gets `most` in every `minutes`. Every process shares the count. */
export async function spendRateLimit(
  { db, now }: Services,
  key: string,
  most: number,
  minutes = 1,
): Promise<void> {
  const current = Math.floor(now() / MINUTE);
  // A count is filed under its last minute, so that it is kept until then.
  const minute = current - (current % minutes) + minutes - 1;
  const wait = minute === current ? "a minute" : `${minute - current + 1} minutes`;
  const counted = await db
    .insertInto("rate_limits")
    .values({ key, minute, hits: 1 })
    .onConflict((conflict) =>
      conflict
        .columns(["minute", "key"])
        .doUpdateSet((row) => ({ hits: row("rate_limits.hits", "+", 1) }))
        // Past the limit nothing is written, so a flood costs no disk syncs.
        .where("rate_limits.hits", "<", most),
    )
    .returning("hits")
    .executeTakeFirst();
  if (!counted) throw new ApiError("rate_limited", `Too many requests. Please wait ${wait} and try again.`);
  if (counted.hits === 1) await db.deleteFrom("rate_limits").where("minute", "<", current).execute();
}
