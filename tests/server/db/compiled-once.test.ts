import { expect, test } from "vitest";
import { compiledOnce, insertsInto } from "../../../server/db/compiled-once.ts";
import { openShop } from "../../support/shop.ts";

const insertRuns = insertsInto("job_runs");

test("a query is built once for each shape, and runs with each call's values", async () => {
  const { db } = await openShop();
  await insertRuns(db, { name: "a", due_at: 1 });
  await insertRuns(db, { due_at: 2, name: "b" });
  await db.transaction().execute((transaction) =>
    insertRuns(transaction, [
      { name: "c", due_at: 3 },
      { name: "it's ?", due_at: 4 },
    ]),
  );

  let builds = 0;
  const select = compiledOnce((db, names, after) => {
    builds++;
    const rows = db.selectFrom("job_runs").select("due_at").where("name", "in", names).orderBy("due_at");
    return after === null ? rows : rows.where("due_at", ">", after);
  });
  const times = async (...values) => (await select(db, ...values)).map((row) => row.due_at);

  expect(await times(["a", "b"], null)).toEqual([1, 2]);
  expect(await times(["c", "it's ?"], null)).toEqual([3, 4]);
  expect(builds).toBe(1);
  expect(await times(["a", "b"], 1)).toEqual([2]);
  expect(await times(["a", "b", "c"], 0)).toEqual([1, 2, 3]);
  expect(await times(["b", "c"], 2)).toEqual([3]);
  expect(builds).toBe(3);
  expect(await times([...Array.from({ length: 500 }, String), "c"], null)).toEqual([3]);
});

test("a query that computes with a value fails, rather than keeping the first call's result", async () => {
  const { db } = await openShop();
  const select = compiledOnce((db, time) =>
    db
      .selectFrom("job_runs")
      .selectAll()
      .where("due_at", ">", time + 1),
  );
  await expect(select(db, 1)).rejects.toThrow("cannot compute with its values");
});
