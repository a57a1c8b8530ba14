import type { ReactElement } from "react";
import { WEEKDAYS } from "../../../../core/model/fulfilment.ts";
import { OptionalTextField, SwitchField } from "../../ui/fields.tsx";
import { Card } from "../../ui/page.tsx";
import { WeekField } from "../store/week-field.tsx";
import type { SpecialForm } from "./draft.ts";

const MIDNIGHT = "00:00";

export function TimingFields({ form }: SpecialForm): ReactElement {
  const { field, value } = form;
  const schedule = field("schedule");
  const edge = (key: "start" | "end", day: string, time: string): ReactElement => (
    <div className="fields">
      <OptionalTextField
        label={day}
        type="date"
        {...field(`${key}_date`)}
        onChange={(date) =>
          form.onChange({ ...value, [`${key}_date`]: date, ...(!date && { [`${key}_time`]: null }) })
        }
      />
      <OptionalTextField
        label={time}
        type="time"
        disabled={!value[`${key}_date`]}
        {...field(`${key}_time`)}
      />
    </div>
  );
  return (
    <Card title="When" description="Leave the days empty to start now and never end.">
      {edge("start", "First day", "Starting at")}
      {edge("end", "Last day", "Ending at")}
      <SwitchField
        label="Only on some days or hours"
        hint="Such as Tuesdays, or a happy hour."
        value={schedule.value.length > 0}
        onChange={(isOn) =>
          schedule.onChange(isOn ? WEEKDAYS.map((day) => ({ day, from: null, to: null })) : [])
        }
      />
      {schedule.value.length > 0 && (
        <WeekField
          label="Days and hours"
          hideLabel
          words={{ off: "Not on", allDay: "All day", from: "starts", to: "ends" }}
          value={schedule.value.map(({ day, from, to }) => ({
            day,
            period: { from: from ?? MIDNIGHT, to: to ?? MIDNIGHT },
          }))}
          onChange={(week) =>
            schedule.onChange(
              week.map(({ day, period }) =>
                period.from === MIDNIGHT && period.to === MIDNIGHT
                  ? { day, from: null, to: null }
                  : { day, ...period },
              ),
            )
          }
        />
      )}
    </Card>
  );
}
