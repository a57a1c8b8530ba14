import { expect, test } from "vitest";
import { slugify } from "../../../core/rules/slug.ts";

test.each([
  ["Piña Colada #4 (1:1)", "pina-colada-4-1-1"],
  ["  Baker’s   Dozen! ", "bakers-dozen"],
  ["../../up", "up"],
  ["抹茶", ""],
])("%j becomes %j", (text, slug) => {
  expect(slugify(text)).toBe(slug);
});
