import { Temporal } from "temporal-polyfill";
import type { Instant } from "../model/fulfilment.ts";

/** The date on the store's wall calendar. */
export function localDate(instant: Instant, zone: string): Temporal.PlainDate {
  return Temporal.Instant.fromEpochMilliseconds(instant).toZonedDateTimeISO(zone).toPlainDate();
}

/** When the store's wall clock shows `time` (HH:mm) on `date`. */
export function instantAt(date: Temporal.PlainDate, time: string, zone: string): Instant {
  return date.toZonedDateTime({ timeZone: zone, plainTime: time }).epochMilliseconds;
}

/** Whole years lived, counted on the store's calendar. A leap-day birthday falls on 1 March. */
export function ageInYears(birthDate: string, now: Instant, zone: string): number {
  const today = localDate(now, zone).toString();
  const years = Number(today.slice(0, 4)) - Number(birthDate.slice(0, 4));
  return today.slice(5) < birthDate.slice(5) ? years - 1 : years;
}
