import { sql } from "kysely";
import { expect, test } from "vitest";
import { groupCommit, sharesCommits } from "../../../server/db/group-commit.ts";
import { openDatabase } from "../../../server/db/open.ts";
import { scratchDir } from "../../support/database.ts";
import { connectShop, openShop } from "../../support/shop.ts";

const write = (db, name) => db.insertInto("job_runs").values({ name, due_at: 0 }).execute();
const names = async (db) =>
  (await db.selectFrom("job_runs").select("name").orderBy("name").execute()).map(({ name }) => name);

test("each transaction stands or falls alone, and is committed when it returns", async () => {
  const shop = await openShop();
  const other = await connectShop(shop.location);
  const all = Array.from({ length: 40 }, (_, n) => `job ${10 + n}`);
  const outcomes = await Promise.allSettled(
    all.map(async (name, n) => {
      const result = await groupCommit(shop.db, async (transaction) => {
        await write(transaction, name);
        if (n % 3 === 0) throw new Error(name);
        return name;
      });
      return (await names(other.db)).includes(name) && result;
    }),
  );
  expect(outcomes.map((it) => it.value ?? `no ${it.reason.message}`)).toEqual(
    all.map((name, n) => (n % 3 === 0 ? `no ${name}` : name)),
  );
  expect(await names(other.db)).toEqual(all.filter((_, n) => n % 3 !== 0));
});

test("on SQLite a full disk fails everyone whose write went with it, and the next group works", async () => {
  const db = await openDatabase({ dataDir: scratchDir() });
  expect(sharesCommits(db)).toBe(true);
  await sql`pragma max_page_count = 1`.execute(db);
  const outcomes = await Promise.allSettled(
    ["small", "x".repeat(1_000_000)].map((name) =>
      groupCommit(db, (transaction) => write(transaction, name)),
    ),
  );
  expect(outcomes.map((it) => it.reason?.code)).toEqual(["SQLITE_FULL", "SQLITE_FULL"]);
  await groupCommit(db, (transaction) => write(transaction, "later"));
  expect(await names(db)).toEqual(["later"]);
  await db.destroy();
});
