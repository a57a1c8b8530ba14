import { beforeEach, expect, test, vi } from "vitest";
import { entryFor, FRESH_MS, holdQuery } from "../../../widget/api/query-cache.ts";

const MINUTE = 60_000;

beforeEach(() => {
  let answers = 0;
  vi.useFakeTimers();
  vi.stubGlobal("fetch", async () => Response.json(++answers));
  return () => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
  };
});

/** The number of the answer that a screen gets when it opens after `wait`, and closes again. */
async function readAfter(wait, path) {
  await vi.advanceTimersByTimeAsync(wait);
  const release = holdQuery(path, FRESH_MS);
  await vi.advanceTimersByTimeAsync(0);
  release();
  return entryFor(path).$state.get().data;
}

test("an answer in use is fresh for ten minutes", async () => {
  holdQuery("/held", FRESH_MS);
  expect([await readAfter(10 * MINUTE - 1, "/held"), await readAfter(1, "/held")]).toEqual([1, 2]);
});

test("an answer is dropped three minutes after its last use", async () => {
  const answers = [];
  for (const wait of [0, 3 * MINUTE - 1, 3 * MINUTE - 1, 3 * MINUTE])
    answers.push(await readAfter(wait, "/left"));
  expect(answers).toEqual([1, 1, 1, 2]);
});
