import { MINUTE } from "../../../core/model/time.ts";
import { t } from "../../../core/words/t.ts";
import { ApiError } from "../../api-error.ts";
import { groupCommit, sharesCommits } from "../../db/group-commit.ts";
import type { Db } from "../../db/tables.ts";
import type { Services } from "../../services.ts";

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
  const wait = minute - current + 1;
  const count = (connection: Db): Promise<boolean> => countHit(connection, { key, minute }, most, current);
  // On PostgreSQL a transaction would only add round trips.
  const isCounted = await (sharesCommits(db) ? groupCommit(db, count) : count(db));
  if (!isCounted)
    throw new ApiError(
      "rate_limited",
      t("Too many requests. Please wait {wait, plural, one {a minute} other {# minutes}} and try again.", {
        wait,
      }),
    );
}

type Counter = { key: string; minute: number };

async function countHit(db: Db, counter: Counter, most: number, current: number): Promise<boolean> {
  const counted = await db
    .insertInto("rate_limits")
    .values({ ...counter, hits: 1 })
    .onConflict((conflict) =>
      conflict
        .columns(["minute", "key"])
        .doUpdateSet((row) => ({ hits: row("rate_limits.hits", "+", 1) }))
        // Past the limit nothing is written, so a flood costs no disk syncs.
        .where("rate_limits.hits", "<", most),
    )
    .returning("hits")
    .executeTakeFirst();
  if (counted?.hits === 1) await db.deleteFrom("rate_limits").where("minute", "<", current).execute();
  return counted !== undefined;
}
