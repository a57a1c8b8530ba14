import type { Instant } from "../model/time.ts";
import { MINUTE } from "../model/time.ts";
import { capitalized, formatDate } from "../words/formats.ts";
import { t } from "../words/t.ts";

const STYLES = {
  clock: { hour: "numeric", minute: "2-digit" },
  zonedClock: { hour: "numeric", minute: "2-digit", timeZoneName: "short" },
  weekday: { weekday: "long" },
  date: { weekday: "long", month: "long", day: "numeric" },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

function format(style: keyof typeof STYLES, instant: Instant, timeZone: string): string {
  return formatDate(instant, { ...STYLES[style], timeZone });
}

/** "1:30 PM", with the zone added in the hour that repeats when clocks go back. */
export function clockLabel(instant: Instant, zone: string): string {
  const label = format("clock", instant, zone);
  const repeats = [-60, 60].some((minutes) => format("clock", instant + minutes * MINUTE, zone) === label);
  return repeats ? format("zonedClock", instant, zone) : label;
}

export function clockRangeLabel(from: Instant, to: Instant, zone: string): string {
  if (from === to) return clockLabel(from, zone);
  return `${clockLabel(from, zone)} – ${clockLabel(to, zone)}`;
}

/** "Friday, December 25". */
export function dateLabel(instant: Instant, zone: string): string {
  return capitalized(format("date", instant, zone));
}

/** "Friday, June 12, 2:00 - 3:00 PM", for the middle of a sentence. */
export function dateAndHours(from: Instant, to: Instant, zone: string): string {
  return `${format("date", from, zone)}, ${clockRangeLabel(from, to, zone)}`;
}

export function isSameDay(a: Instant, b: Instant, zone: string): boolean {
  return format("date", a, zone) === format("date", b, zone);
}

export function weekdayName(instant: Instant, zone: string): string {
  return format("weekday", instant, zone);
}

/** "Today", or the weekday. */
export function dayLabel(instant: Instant, now: Instant, zone: string): string {
  return isSameDay(instant, now, zone) ? t("Today") : capitalized(weekdayName(instant, zone));
}
