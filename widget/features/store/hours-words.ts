import type { PublicStore } from "../../../core/contract/stores.ts";
import { WEEKDAYS, type Weekday } from "../../../core/model/fulfilment.ts";
import type { Hours } from "../../../core/model/store.ts";
import { DAY } from "../../../core/model/time.ts";
import { capitalized, formatDate } from "../../../core/words/formats.ts";
import { t } from "../../../core/words/t.ts";

/** "9 AM" or "9:30 PM", from HH:mm. */
export function timeWords(time: string): string {
  const [hour = 0, minute = 0] = time.split(":").map(Number);
  return formatDate(Date.UTC(0, 0, 1, hour, minute), {
    timeZone: "UTC",
    hour: "numeric",
    minute: minute ? "2-digit" : undefined,
  });
}

function dayName(day: Weekday): string {
  // The first of January 2024 was a Monday.
  return formatDate(Date.UTC(2024, 0, 1 + WEEKDAYS.indexOf(day)), { timeZone: "UTC", weekday: "long" });
}

/** A line for each run of days that have the same words: ["Monday–Friday", "9 AM – 9 PM"]. */
export function byRunsOfDays(wordsFor: (day: Weekday) => string): [days: string, words: string][] {
  const runs: { first: Weekday; last: Weekday; words: string }[] = [];
  for (const day of WEEKDAYS) {
    const [words, run] = [wordsFor(day), runs.at(-1)];
    if (run?.words === words) run.last = day;
    else runs.push({ first: day, last: day, words });
  }
  return runs.map(({ first, last, words }) => [
    runs.length === 1 ? t("Every day") : capitalized([...new Set([first, last])].map(dayName).join("–")),
    words,
  ]);
}

export function hoursLines(hours: Hours): [days: string, times: string][] {
  return byRunsOfDays((wanted) => {
    const periods = hours.flatMap(({ day, period: { from, to } }) => {
      if (day !== wanted || !from || !to) return [];
      return periodWords(from, to);
    });
    return periods.join(", ") || t("Closed");
  });
}

/** Those of the coming month. */
export function holidayLines({
  special_hours,
  time_zone_identifier: timeZone,
}: PublicStore): [date: string, times: string][] {
  const dayAt = (instant: number): string => new Date(instant).toLocaleDateString("sv-SE", { timeZone });
  const [first, last] = [dayAt(Date.now()), dayAt(Date.now() + 31 * DAY)];
  return special_hours
    .filter(({ date }) => date >= first && date <= last)
    .map(({ date, closed, from, to }) => [
      formatDate(date, {
        timeZone: "UTC",
        weekday: "short",
        month: "short",
        day: "numeric",
      }),
      closed || !from || !to ? t("Closed") : periodWords(from, to),
    ]);
}

function periodWords(from: string, to: string): string {
  return from === to ? t("Open 24 hours") : `${timeWords(from)} – ${timeWords(to)}`;
}
