import type { Temporal } from "temporal-polyfill";
import type { ScheduledMode } from "../model/fulfilment.ts";
import { WEEKDAYS } from "../model/fulfilment.ts";
import type { Hours, SpecialDay, Store } from "../model/store.ts";
import type { Instant } from "../model/time.ts";
import { instantAt, localDate } from "./store-time.ts";

export const DAYS_AHEAD = 7;

/** One line of the opening hours, on one date. */
export interface Shift {
  /** Days from today to the date it opens on. */
  day: number;
  opens: Instant;
  closes: Instant;
}

/** An unbroken stretch of opening: shifts that touch are one period. */
export interface Period extends Shift {
  shifts: Shift[];
}

type Calendar = Pick<Store, "time_zone_identifier" | "special_hours">;

const weeks = new WeakMap<
  Hours,
  { today: Temporal.PlainDate; zone: string; special: SpecialDay[]; keepsToUsual: boolean; periods: Period[] }
>();

/** The periods of the coming week that have not ended, in order. With `keepsToUsual`, special hours only narrow them. */
export function openPeriods(hours: Hours, calendar: Calendar, now: Instant, keepsToUsual = false): Period[] {
  const { time_zone_identifier: zone, special_hours: special } = calendar;
  const today = localDate(now, zone);
  let week = weeks.get(hours);
  if (
    !week?.today.equals(today) ||
    week.zone !== zone ||
    week.special !== special ||
    week.keepsToUsual !== keepsToUsual
  ) {
    week = { today, zone, special, keepsToUsual, periods: periodsFrom(today, hours, calendar, keepsToUsual) };
    weeks.set(hours, week);
  }
  return week.periods.filter((period) => period.closes > now);
}

type Times = { from: string | null; to: string | null };

/** Null for a day that is closed. A closing that is not after the opening falls on the next day. */
export function timesOn(
  date: Temporal.PlainDate,
  { from, to }: Times,
  zone: string,
): Omit<Shift, "day"> | null {
  if (from === null || to === null) return null;
  return {
    opens: instantAt(date, from, zone),
    closes: instantAt(to <= from ? date.add({ days: 1 }) : date, to, zone),
  };
}

function shiftsOn(
  date: Temporal.PlainDate,
  hours: Hours,
  calendar: Calendar,
  keepsToUsual: boolean,
): Omit<Shift, "day">[] {
  const zone = calendar.time_zone_identifier;
  const specialOn = (day: Temporal.PlainDate): SpecialDay | undefined =>
    calendar.special_hours.find((it) => it.date === day.toString());
  const usual = hours.flatMap(
    ({ day, period }) => (day === WEEKDAYS[date.dayOfWeek - 1] && timesOn(date, period, zone)) || [],
  );
  const [special, next] = [specialOn(date), date.add({ days: 1 })];
  const open = special && !special.closed ? timesOn(date, special, zone) : null;
  if (special && !open) return [];
  // A usual night does not run on into a special date.
  const bounds = open ?? {
    opens: -Infinity,
    closes: specialOn(next) ? instantAt(next, "00:00", zone) : Infinity,
  };
  return (open && !keepsToUsual && hasOpenDay(hours) ? [open] : usual)
    .map(({ opens, closes }) => ({
      opens: Math.max(opens, bounds.opens),
      closes: Math.min(closes, bounds.closes),
    }))
    .filter(({ opens, closes }) => opens < closes);
}

function periodsFrom(
  today: Temporal.PlainDate,
  hours: Hours,
  calendar: Calendar,
  keepsToUsual: boolean,
): Period[] {
  const periods: Period[] = [];
  // Yesterday counts, since its hours may run past midnight.
  for (let day = -1; day <= DAYS_AHEAD; day++) {
    const shifts = shiftsOn(today.add({ days: day }), hours, calendar, keepsToUsual).map((shift) => ({
      day,
      ...shift,
    }));
    for (const shift of shifts.sort((a, b) => a.opens - b.opens)) {
      const previous = periods.at(-1);
      if (previous && shift.opens <= previous.closes) {
        previous.closes = Math.max(previous.closes, shift.closes);
        previous.shifts.push(shift);
      } else {
        periods.push({ ...shift, shifts: [shift] });
      }
    }
  }
  return periods;
}

export function hasOpenDay(hours: Hours): boolean {
  return hours.some(({ period }) => period.from !== null && period.to !== null);
}

/** A longer day at the counter does not send the drivers out for longer. */
export function modePeriods(store: Store, mode: ScheduledMode, now: Instant): Period[] {
  return openPeriods(store[`${mode}_hours`], store, now, mode === "delivery" && store.pickup);
}
