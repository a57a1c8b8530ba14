import type { PublicStore } from "../../../core/contract/stores.ts";
import { WEEKDAYS, type Weekday } from "../../../core/model/fulfilment.ts";
import type { Hours } from "../../../core/model/store.ts";
import { DAY } from "../../../core/model/time.ts";

/** "9 AM" or "9:30 PM", from HH:mm. */
export function timeWords(time: string): string {
  const [hour = 0, minute = 0] = time.split(":").map(Number);
  return `${hour % 12 || 12}${minute ? time.slice(2, 5) : ""} ${hour < 12 ? "AM" : "PM"}`;
}

function dayName(day: Weekday): string {
  return day.charAt(0).toUpperCase() + day.slice(1);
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
    runs.length === 1 ? "Every day" : [...new Set([first, last])].map(dayName).join("–"),
    words,
  ]);
}

export function hoursLines(hours: Hours): [days: string, times: string][] {
  return byRunsOfDays((wanted) => {
    const periods = hours.flatMap(({ day, period: { from, to } }) => {
      if (day !== wanted || !from || !to) return [];
      return periodWords(from, to);
    });
    return periods.join(", ") || "Closed";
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
      new Date(date).toLocaleDateString("en-US", {
        timeZone: "UTC",
        weekday: "short",
        month: "short",
        day: "numeric",
      }),
      closed || !from || !to ? "Closed" : periodWords(from, to),
    ]);
}

function periodWords(from: string, to: string): string {
  return from === to ? "Open 24 hours" : `${timeWords(from)} – ${timeWords(to)}`;
}
