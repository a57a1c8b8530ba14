import { Temporal } from "temporal-polyfill";

export const ZONE = "America/Denver";

/** The instant when a wall clock shows "2026-06-10 13:30". */
export function at(wallTime, zone = ZONE) {
  return Temporal.PlainDateTime.from(wallTime).toZonedDateTime(zone).epochMilliseconds;
}

/** The reverse of `at`. */
export function wallTime(instant, zone = ZONE) {
  const time = Temporal.Instant.fromEpochMilliseconds(instant).toZonedDateTimeISO(zone);
  return time.toPlainDateTime().toString({ smallestUnit: "minute" }).replace("T", " ");
}

/** Where a test's clock starts: a Wednesday, in opening hours, far from a clock change. */
export const NOON = at("2026-06-10 12:00");
