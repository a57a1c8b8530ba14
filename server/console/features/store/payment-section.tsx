import type { ReactElement } from "react";
import type { ScheduledMode } from "../../../../core/model/fulfilment.ts";
import { offeredModes } from "../../../../core/rules/mode-settings.ts";
import { SelectField, SwitchField } from "../../ui/fields.tsx";
import { LinesField } from "../../ui/list-fields.tsx";
import { NumberField } from "../../ui/number-fields.tsx";
import { Card } from "../../ui/page.tsx";
import { Notice } from "../../ui/states.tsx";
import { at, type Binding } from "../../ui/use-form.ts";
import { MODE_NAMES, optionsOf } from "../common/words.ts";
import type { StoreForm, StoreSettings } from "./store-form.ts";

type TipSetting = StoreSettings["tip_settings"][number];

const TIP_KINDS = optionsOf({ percentage: "Percent", dollar: "Dollars" });
const USUAL_TIPS = { percentage: [10, 15, 20], dollar: [2, 5, 10] };

export function PaymentSection({ form }: StoreForm): ReactElement {
  const modes = offeredModes(form.value);
  return (
    <>
      {modes.length === 0 && <Notice>Switch on pickup or delivery first.</Notice>}
      {modes.map((mode) => (
        <Card key={mode} title={MODE_NAMES[mode]}>
          <LinesField
            label={`Ways to pay for ${mode}`}
            hint="One to a line, such as Cash and Debit card. Shoppers pick one, and pay when they get the order."
            placeholder="Cash"
            {...form.field(`${mode}_payment_options`)}
          />
          <Tips form={form} mode={mode} />
        </Card>
      ))}
    </>
  );
}

function Tips({ form, mode }: StoreForm & { mode: ScheduledMode }): ReactElement {
  const settings = form.field("tip_settings");
  const active = form.value.tips_enabled ? settings.value : [];
  const index = active.findIndex((it) => it.enabled_for === mode);
  const toggle = (isOn: boolean): void => {
    const others = active.filter((it) => it.enabled_for !== mode);
    const usual: TipSetting = {
      enabled_for: mode,
      variant: "percentage",
      custom_amounts: USUAL_TIPS.percentage,
    };
    settings.onChange(
      isOn ? [...others, settings.value.find((it) => it.enabled_for === mode) ?? usual] : others,
    );
    if (isOn) form.field("tips_enabled").onChange(true);
  };
  return (
    <>
      <SwitchField label={`Ask for a tip on ${mode} orders`} value={index >= 0} onChange={toggle} />
      {index >= 0 && <TipAmounts {...at(settings, index)} />}
    </>
  );
}

function TipAmounts(setting: Binding<TipSetting>): ReactElement {
  const { variant, custom_amounts: amounts } = setting.value;
  const places = Array.from({ length: Math.max(3, amounts.length) }, (_, place) => place);
  return (
    <div className="fields">
      <SelectField
        label="Suggest tips in"
        options={TIP_KINDS}
        value={variant}
        onChange={(next) =>
          setting.onChange({ ...setting.value, variant: next, custom_amounts: USUAL_TIPS[next] })
        }
      />
      {places.map((place) => (
        <NumberField
          key={place}
          label={`Suggestion ${place + 1}`}
          optional
          {...(variant === "dollar" ? { prefix: "$" } : { unit: "%", max: 100 })}
          value={amounts[place]}
          // Checkout leaves a 0 out.
          onChange={(amount) =>
            at(setting, "custom_amounts").onChange(
              places.map((it) => (it === place ? amount : amounts[it]) ?? 0),
            )
          }
        />
      ))}
    </div>
  );
}
