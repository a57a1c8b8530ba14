import fc from "fast-check";
import { expect, test } from "vitest";
import { ageInYears } from "../../../core/rules/store-time.ts";
import { forAll } from "../../support/property.ts";
import { at, ZONE } from "../../support/time.ts";

test.each([
  ["2005-06-10", "2026-06-09 23:59", 20],
  ["2005-06-10", "2026-06-10 00:00", 21],
  ["2004-02-29", "2025-02-28 23:59", 20],
  ["2004-02-29", "2025-03-01 00:00", 21],
  ["2030-01-01", "2026-06-10 12:00", -4],
])("born on %s, at %s in the store, a shopper is %d", (birthDate, time, age) => {
  expect(ageInYears(birthDate, at(time), ZONE)).toBe(age);
});

test("a birthday starts at midnight in the store's own zone", () => {
  const zones = fc.constantFrom("Pacific/Honolulu", "America/New_York", "America/St_Johns", "Pacific/Guam");
  const twoDigits = (max) => fc.integer({ min: 1, max }).map((n) => String(n).padStart(2, "0"));
  forAll([zones, twoDigits(12), twoDigits(28)], (zone, month, day) => {
    const midnight = at(`2026-${month}-${day} 00:00`, zone);
    const ages = [midnight - 1, midnight].map((now) => ageInYears(`2005-${month}-${day}`, now, zone));
    expect(ages).toEqual([20, 21]);
  });
});
