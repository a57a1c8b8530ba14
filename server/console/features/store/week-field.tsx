import type { ReactElement } from "react";
import { WEEKDAYS, type Weekday } from "../../../../core/model/fulfilment.ts";
import type { Hours } from "../../../../core/model/store.ts";
import { capitalized } from "../../../../core/words/formats.ts";
import { Button } from "../../ui/button.tsx";
import { type FieldProps, SwitchField, TextField } from "../../ui/fields.tsx";
import { FieldGroup } from "../../ui/list-fields.tsx";
import type { Binding } from "../../ui/use-form.ts";
import "./store.css";

type Period = Hours[number]["period"];

const SHOP_WORDS = { off: "Closed", allDay: "Open 24 hours", from: "opens", to: "closes" };

interface WeekProps extends FieldProps, Binding<Hours> {
  words?: typeof SHOP_WORDS;
}

interface DayProps extends Binding<Period[]> {
  name: string;
  usual: Period;
  words: typeof SHOP_WORDS;
}

const USUAL_DAY: Period = { from: "09:00", to: "21:00" };

export const USUAL_WEEK: Hours = WEEKDAYS.map((day) => ({ day, period: USUAL_DAY }));

export function openPeriods(hours: Hours): Hours {
  return hours.filter(({ period }) => period.from !== null && period.to !== null);
}

export function WeekField({ value, onChange, words = SHOP_WORDS, ...field }: WeekProps): ReactElement {
  const open = openPeriods(value);
  const periodsOf = (day: Weekday): Period[] => open.flatMap((it) => (it.day === day ? it.period : []));
  const setWeek = (periods: (day: Weekday) => Period[]): void =>
    onChange(WEEKDAYS.flatMap((day) => periods(day).map((period) => ({ day, period }))));
  const first = WEEKDAYS.find((day) => periodsOf(day).length > 0);
  return (
    <FieldGroup {...field}>
      <div className="week">
        {WEEKDAYS.map((day) => (
          <Day
            key={day}
            name={capitalized(day)}
            words={words}
            usual={open[0]?.period ?? USUAL_DAY}
            value={periodsOf(day)}
            onChange={(periods) => setWeek((other) => (other === day ? periods : periodsOf(other)))}
          />
        ))}
      </div>
      <div>
        <Button icon="copy" onClick={() => (first ? setWeek(() => periodsOf(first)) : onChange(USUAL_WEEK))}>
          {first ? `Copy ${capitalized(first)} to every day` : "Open every day"}
        </Button>
      </div>
    </FieldGroup>
  );
}

function Day({ name, usual, words, value, onChange }: DayProps): ReactElement {
  return (
    <div className="week-day">
      <SwitchField
        label={name}
        value={value.length > 0}
        onChange={(isOpen) => onChange(isOpen ? [usual] : [])}
      />
      {value.length === 0 && <span className="muted">{words.off}</span>}
      {value.map((period, index) => {
        const time = (key: keyof Period): ReactElement => (
          <TextField
            label={`${name} ${words[key]}${index > 0 ? ` again (${index + 1})` : ""}`}
            hideLabel
            type="time"
            required
            value={period[key]}
            onChange={(text) => onChange(value.with(index, { ...period, [key]: text }))}
          />
        );
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: periods have no identity but their place
          <div key={index} className="week-period">
            {time("from")}
            <span className="muted">to</span>
            {time("to")}
            {index === 0 ? (
              <Button
                look="quiet"
                icon="add"
                aria-label={`Add more hours on ${name}`}
                onClick={() => onChange([...value, { from: "", to: "" }])}
              />
            ) : (
              <Button
                look="quiet"
                icon="trash"
                aria-label={`Remove hours ${index + 1} on ${name}`}
                onClick={() => onChange(value.toSpliced(index, 1))}
              />
            )}
            {period.from && period.to && period.to <= period.from && (
              <p className="hint">
                {period.to === period.from ? words.allDay : capitalized(`${words.to} the next day`)}
              </p>
            )}
          </div>
        );
      })}
    </div>
  );
}
