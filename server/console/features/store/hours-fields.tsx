import type { ReactElement } from "react";
import type { ScheduledMode } from "../../../../core/model/fulfilment.ts";
import { OptionalTextField, SelectField, SwitchField } from "../../ui/fields.tsx";
import { MoneyField, NumberField } from "../../ui/number-fields.tsx";
import { Card } from "../../ui/page.tsx";
import { Disclosure } from "../common/disclosure.tsx";
import { duration, MODE_NAMES, optionsOf } from "../common/words.ts";
import type { StoreForm } from "./store-form.ts";
import { openPeriods, USUAL_WEEK, WeekField } from "./week-field.tsx";

const CURBSIDE = optionsOf({
  not_allowed: "In the store",
  allowed: "In the store or at the curb",
  mandatory: "At the curb only",
});

const MINUTES = { unit: "minutes", step: 1 };
const HORIZONS = [2, 4, 12, 24, 48, 72, 168].map((hours) => hours * 60);

export function HoursFields({ form, mode = "pickup" }: StoreForm & { mode?: ScheduledMode }): ReactElement {
  return <WeekField label={`${MODE_NAMES[mode]} hours`} {...form.field(`${mode}_hours`)} />;
}

/** A mode without hours takes no orders, so one that is switched on starts with those of pickup. */
export function startHours({ form }: StoreForm, key: `${ScheduledMode | "working"}_hours`): void {
  if (openPeriods(form.value[key]).length > 0) return;
  const pickup = openPeriods(form.value.pickup_hours);
  form.field(key).onChange(pickup.length > 0 ? pickup : USUAL_WEEK);
}

export function SlotFields({ form, mode }: StoreForm & { mode: ScheduledMode }): ReactElement {
  const { field, value } = form;
  const furthest = field(`${mode}_max_lead_time_minutes`);
  const horizons = [...new Set([...HORIZONS, furthest.value])]
    .sort((a, b) => a - b)
    .map((minutes) => ({ value: minutes, label: duration(minutes) }));
  const length = value[`display_${mode}_windows_by_day`]
    ? "Whole days"
    : `${value[`${mode}_window`]} minutes each`;
  return (
    <Disclosure title={`${MODE_NAMES[mode]} time slots`} note={length}>
      <div className="fields">
        <NumberField
          label="Time to prepare"
          hint="No slot starts sooner."
          {...MINUTES}
          {...field(`${mode}_min_lead_time_minutes`)}
        />
        <SelectField label="Furthest ahead" options={horizons} {...furthest} />
        <NumberField
          label="Last call"
          hint="Orders stop this long before closing."
          {...MINUTES}
          {...field(mode === "pickup" ? "last_call_interval" : `${mode}_last_call_interval`)}
        />
      </div>
      <div className="fields">
        <NumberField label="Slot length" min={5} max={1440} {...MINUTES} {...field(`${mode}_window`)} />
        <NumberField
          label="A slot starts every"
          optional
          min={5}
          max={1440}
          placeholder={`${value[`${mode}_window`]}`}
          {...MINUTES}
          {...field(`${mode}_interval`)}
        />
        <NumberField
          label="Most orders in a slot"
          optional
          step={1}
          placeholder="No limit"
          {...field(`${mode}_max_orders_per_window`)}
        />
      </div>
      <SwitchField label="Shoppers pick a day, not a time" {...field(`display_${mode}_windows_by_day`)} />
    </Disclosure>
  );
}

export function HoursSection({ form }: StoreForm): ReactElement {
  const { field, value } = form;
  const curbside = value.curbside_pickup_setting;
  const hasOwnHours = value.working_hours.length > 0;
  return (
    <>
      <Card>
        <SwitchField
          label="Pause all ordering"
          hint="The menu stays up, and orders already placed carry on."
          {...field("ordering_paused")}
        />
        {value.ordering_paused && (
          <OptionalTextField
            label="Tell shoppers why"
            placeholder="Back at 3 pm"
            {...field("ordering_paused_message")}
          />
        )}
      </Card>
      <Card title="Pickup">
        <SwitchField label="Take pickup orders" {...field("pickup")} />
        {value.pickup && (
          <SelectField
            label="Shoppers collect their order"
            options={CURBSIDE}
            value={curbside}
            onChange={(setting) => {
              field("curbside_pickup_setting").onChange(setting);
              if (setting !== "not_allowed") startHours({ form }, "curbside_hours");
            }}
          />
        )}
        {value.pickup && curbside !== "mandatory" && (
          <>
            <HoursFields form={form} />
            <MoneyField label="Smallest pickup order" {...field("pickup_minimum")} />
            <SlotFields form={form} mode="pickup" />
          </>
        )}
      </Card>
      {value.pickup && curbside !== "not_allowed" && (
        <Card title="Curbside">
          <OptionalTextField label="Where to park" rows={2} {...field("curbside_pickup_instructions")} />
          <HoursFields form={form} mode="curbside" />
          <MoneyField label="Smallest curbside order" {...field("curbside_minimum")} />
          <SlotFields form={form} mode="curbside" />
        </Card>
      )}
      <Card title="Ordering ahead" description="For pickup, curbside and delivery.">
        <SwitchField
          label="Take orders while closed"
          hint="They are for the next time that you open."
          {...field("allow_off_hours_ordering")}
        />
        <SwitchField
          label="Take orders for later days"
          hint="As far ahead as the time slots reach."
          {...field("allow_future_day_ordering")}
        />
      </Card>
      <Card title="Opening hours">
        <SwitchField
          label="The door has hours of its own"
          hint="Otherwise the menu says “Open” whenever you take orders."
          value={hasOwnHours}
          onChange={(isOn) =>
            isOn ? startHours({ form }, "working_hours") : field("working_hours").onChange([])
          }
        />
        {hasOwnHours && <WeekField label="Opening hours" hideLabel {...field("working_hours")} />}
      </Card>
    </>
  );
}
