import { expect, test } from "vitest";
import { openingStatus } from "../../../core/rules/availability.ts";
import { modePeriods } from "../../../core/rules/hours.ts";
import { aStore, hours } from "../../support/builders.ts";
import { at } from "../../support/time.ts";

const NOW = at("2026-06-10 08:00");
const closed = { date: "2026-06-11", closed: true };
const long = { date: "2026-06-11", from: "08:00", to: "23:00" };

test.each([
  [
    "a closed date has no hours",
    "pickup",
    hours("09:00", "21:00"),
    closed,
    ["10 09:00", "10 21:00", "12 09:00", "12 21:00"],
  ],
  [
    "the night before ends at midnight",
    "pickup",
    hours("18:00", "02:00"),
    closed,
    ["10 18:00", "11 00:00", "12 18:00", "13 02:00"],
  ],
  [
    "special hours replace the counter's",
    "pickup",
    hours("09:00", "21:00"),
    long,
    ["10 09:00", "10 21:00", "11 08:00", "11 23:00"],
  ],
  [
    "and only narrow delivery's",
    "delivery",
    hours("07:00", "18:00"),
    long,
    ["10 07:00", "10 18:00", "11 08:00", "11 18:00"],
  ],
])("%s", (_, mode, week, day, times) => {
  const store = aStore({ [`${mode}_hours`]: week, special_hours: [day] });
  const periods = modePeriods(store, mode, NOW).slice(0, 2);
  expect(periods.flatMap(({ opens, closes }) => [opens, closes])).toEqual(
    times.map((time) => at(`2026-06-${time}`)),
  );
});

test("a store that never closes says when its holiday starts, and ends", () => {
  const store = aStore({ pickup_hours: hours("00:00", "00:00"), special_hours: [closed] });
  expect(openingStatus(store, NOW).message).toBe("Open until 12:00 AM on Thursday");
  expect(openingStatus(store, at("2026-06-11 12:00")).message).toBe("Closed until 12:00 AM on Friday");
});
