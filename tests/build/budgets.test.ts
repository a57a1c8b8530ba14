import { randomBytes } from "node:crypto";
import { expect, test } from "vitest";
import { enforce, measure } from "../../build/budgets.mjs";

// Random bytes do not compress, and gzip adds a few dozen to them.
const check = (embed, ...firstView) =>
  enforce(
    measure({ "embed.js": [randomBytes(embed)], "first menu view": firstView.map((n) => randomBytes(n)) }),
  );

test("scripts within both budgets pass", () => {
  expect(() => check(19_900, 22_000, 22_000)).not.toThrow();
});

test("embed.js may not pass 20 kB", () => {
  expect(() => check(20_001, 1000)).toThrow(/embed\.js is \d+ bytes compressed; its budget is 20000/);
});

test("the first view's scripts count together", () => {
  expect(() => check(1000, 23_000, 23_000)).toThrow(/first menu view is \d+ bytes compressed/);
});
