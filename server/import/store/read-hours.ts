import { WEEKDAYS } from "../../../core/model/fulfilment.ts";
import { BadValue, quote } from "../refusal.ts";
import { entriesOf, fieldsOf, isObject, spelling, vocabulary } from "../values/fields.ts";

const weekday = vocabulary(WEEKDAYS.flatMap((day) => [[day, day] as const, [day.slice(0, 3), day] as const]));

/** Brings hours to the model's shape, from a list of days or from an object keyed by day. */
export function readHours(hours: unknown, name: string): unknown[] {
  const days =
    isObject(hours) && !fieldsOf(hours).day
      ? Object.entries(hours).flatMap(([day, periods]) =>
          entriesOf(periods).map((period) => ({ day, period })),
        )
      : entriesOf(hours);

  return days.map((entry) => {
    if (!isObject(entry)) return entry;
    const { day, period = entry } = fieldsOf(entry);
    const { from, to } = fieldsOf(period);
    const isPeriod = isObject(period) || spelling(period) === "closed";
    if (!isPeriod || (from === undefined) !== (to === undefined)) {
      throw new BadValue(
        `${name} must have both "from" and "to" on ${quote(day)}, but has ${quote(period)}.`,
      );
    }
    return { day: weekday(day) ?? day, period: { from: clockTime(from), to: clockTime(to) } };
  });
}

/** "9:00", "09:00:00", "9 pm" and "24:00" as HH:mm. Anything else comes back as it is, to be refused. */
export function clockTime(time: unknown): unknown {
  const match =
    typeof time === "string" && /^(\d\d?)(?:[:.](\d\d)(?::\d\d)?)?\s?(?:([ap])\.?m\.?)?$/i.exec(time);
  if (!match) return time;
  const [, hourText, minutes, half] = match;
  const hour = Number(hourText);
  // A bare "5" could be morning or evening.
  if (half ? hour > 12 : minutes === undefined || hour > 24) return time;
  const hourOfDay = half ? (hour % 12) + (half.toLowerCase() === "p" ? 12 : 0) : hour % 24;
  return `${String(hourOfDay).padStart(2, "0")}:${minutes ?? "00"}`;
}

export function readSpecialDay(entry: unknown): unknown {
  if (!isObject(entry)) return entry;
  const { from, to, ...others } = fieldsOf(entry);
  return { ...others, from: clockTime(from), to: clockTime(to) };
}
