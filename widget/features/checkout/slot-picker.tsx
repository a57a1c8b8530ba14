import { type ReactElement, useId } from "react";
import type { ReservationSlot } from "../../../core/contract/stores.ts";
import { clockRangeLabel, dateLabel, dayLabel } from "../../../core/rules/time-labels.ts";
import { formatDate } from "../../../core/words/formats.ts";
import { t } from "../../../core/words/t.ts";
import { Choices } from "../../ui/choices.tsx";

interface SlotPickerProps {
  slots: ReservationSlot[];
  slot: ReservationSlot | undefined;
  /** Times are the store's own, wherever the shopper's device thinks it is. */
  zone: string;
  /** The chosen time has gone, or the shopper has tried to go on without one. */
  problem: "lost" | "missing" | undefined;
  onChange: (from: string) => void;
}

export function SlotPicker({ slots, slot, zone, problem, onChange }: SlotPickerProps): ReactElement {
  const id = useId();
  const days = new Map<string, ReservationSlot[]>();
  for (const it of slots) {
    const date = dateLabel(Date.parse(it.from), zone);
    days.set(date, [...(days.get(date) ?? []), it]);
  }
  const [date = null, times = []] = [...days].find(([, its]) => !slot || its.includes(slot)) ?? [];
  const isByDay = times.length === 1 && times[0]?.all_day;
  const options = [...days].map(([value, [first]]) => ({
    value,
    label: (
      <>
        {first && dayLabel(Date.parse(first.from), Date.now(), zone)}{" "}
        <small>{first && formatDate(first.from, { month: "long", day: "numeric", timeZone: zone })}</small>
      </>
    ),
  }));

  return (
    <>
      <Choices
        legend={t("Day")}
        options={options}
        value={isByDay && !slot ? null : date}
        onChange={(day) => onChange(days.get(day)?.[0]?.from ?? "")}
      />
      {!isByDay && (
        <div className="field">
          <label htmlFor={id}>{t("Time")}</label>
          <select
            id={id}
            value={slot?.from ?? ""}
            aria-invalid={problem !== undefined}
            onChange={(event) => onChange(event.currentTarget.value)}
          >
            {!slot && <option value="">{t("Choose a time")}</option>}
            {times.map(({ from, to }) => (
              <option key={from} value={from}>
                {clockRangeLabel(Date.parse(from), Date.parse(to), zone)}
              </option>
            ))}
          </select>
        </div>
      )}
      {problem && (
        <p className="problem" role="alert">
          {problem === "lost"
            ? t("That time is no longer available. Please choose another.")
            : isByDay
              ? t("Please choose a day.")
              : t("Please choose a time.")}
        </p>
      )}
    </>
  );
}
