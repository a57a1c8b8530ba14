import type { ReactElement } from "react";
import { OptionalTextField, SelectField, SwitchField } from "../../ui/fields.tsx";
import { ChecksField, LinesField } from "../../ui/list-fields.tsx";
import { NumberField } from "../../ui/number-fields.tsx";
import { Card } from "../../ui/page.tsx";
import type { Binding } from "../../ui/use-form.ts";
import { inverted } from "../common/bindings.ts";
import { Disclosure } from "../common/disclosure.tsx";
import { useTypedLines } from "../common/use-typed-lines.ts";
import { MODE_NAMES, optionsOf } from "../common/words.ts";
import type { SpecialForm } from "./draft.ts";

const STACKING = optionsOf({
  combinable: "Same order, but not on the same item",
  yes: "On the same item too, if the other allows it",
  no: "Never: it is the only special on the order",
});

export function AudienceFields({ form: { field, value } }: SpecialForm): ReactElement {
  return (
    <Card title="Who gets it">
      <OptionalTextField
        label="Promo code"
        hint="Leave it empty, and the special applies by itself."
        autoCapitalize="characters"
        {...field("promo_code")}
      />
      {value.promo_code && (
        <>
          <SwitchField
            label="Each shopper can use the code only once"
            hint="A signed-in shopper is refused a second use. A guest’s repeat is flagged on the order."
            {...inverted(field("multiple_use_promo_code"))}
          />
          <NumberField
            label="Most uses by all shoppers"
            placeholder="No limit"
            optional
            min={1}
            step={1}
            {...field("promo_code_max_number_of_uses")}
          />
        </>
      )}
      <ChecksField label="Types of order" options={optionsOf(MODE_NAMES)} {...field("reservation_modes")} />
      <SelectField label="Together with other specials" options={STACKING} {...field("stacking_setting")} />
      <Disclosure title="How it is shown">
        <OptionalTextField label="Badge on products" placeholder="The discount" {...field("custom_badge")} />
        <OptionalTextField label="Small print" rows={2} {...field("terms")} />
        <SwitchField label="Show in the menu's row of specials" {...inverted(field("hidden_from_row"))} />
        <SwitchField label="Show on the page of specials" {...inverted(field("hidden_from_page"))} />
      </Disclosure>
      <Disclosure title="Loyalty segments">
        <div className="fields">
          <Segments label="Only for these segments" {...field("included_user_segment_ids")} />
          <Segments label="Not for these segments" {...field("excluded_user_segment_ids")} />
        </div>
      </Disclosure>
    </Card>
  );
}

function Segments({ label, ...ids }: Binding<number[]> & { label: string }): ReactElement {
  const lines = useTypedLines(ids, Number, String);
  return <LinesField label={label} hint="Their numbers in your loyalty program, one to a line." {...lines} />;
}
