import { AsyncResource } from "node:async_hooks";
import { setImmediate } from "node:timers/promises";
import { CompiledQuery, SqliteAdapter } from "kysely";
import type { Db } from "./tables.ts";

/** Everyone waits for the whole group, so it stays short. */
const MOST_IN_A_GROUP = 16;

type Work<T> = (transaction: Db) => Promise<T>;

interface Group {
  works: Work<unknown>[];
  outcomes: Promise<PromiseSettledResult<unknown>[]>;
}

const gathering = new WeakMap<Db, Group>();

/**
 * A transaction that shares its sync to disk with others that were asked for at the same moment, in that
 * order. Each stands or falls alone, and none returns before the commit. PostgreSQL does this by itself.
 */
export async function groupCommit<T>(db: Db, work: Work<T>): Promise<T> {
  if (db.isTransaction) return settled(await inSavepoint(db, work));
  if (!sharesCommits(db)) return db.transaction().execute(work);

  let group = gathering.get(db);
  if (!group || group.works.length === MOST_IN_A_GROUP) {
    const works: Work<unknown>[] = [];
    group = { works, outcomes: commit(db, works) };
    gathering.set(db, group);
  }
  // Each keeps the language of its own request.
  const place = group.works.push(AsyncResource.bind(work)) - 1;
  return settled((await group.outcomes)[place] as PromiseSettledResult<T>);
}

function settled<T>(outcome: PromiseSettledResult<T>): T {
  if (outcome.status === "rejected") throw outcome.reason;
  return outcome.value;
}

export function sharesCommits(db: Db): boolean {
  return db.getExecutor().adapter instanceof SqliteAdapter;
}

async function commit(db: Db, works: Work<unknown>[]): Group["outcomes"] {
  await setImmediate();
  if (gathering.get(db)?.works === works) gathering.delete(db);
  return db.transaction().execute(async (transaction) => {
    const outcomes: PromiseSettledResult<unknown>[] = [];
    for (const work of works) outcomes.push(await inSavepoint(transaction, work));
    return outcomes;
  });
}

async function inSavepoint<T>(transaction: Db, work: Work<T>): Promise<PromiseSettledResult<T>> {
  const run = (sql: string): Promise<unknown> => transaction.executeQuery(CompiledQuery.raw(sql));
  await run("savepoint member");
  const [outcome] = await Promise.allSettled([work(transaction)]);
  if (outcome.status === "rejected") {
    // A full disk ends the whole transaction, and is then everyone's failure.
    await run("rollback to member").catch(() => Promise.reject(outcome.reason));
  }
  await run("release member");
  return outcome;
}
