import { type ReactElement, useEffect } from "react";
import { TAX_PRESETS } from "../../../../../core/places/index.ts";
import { presetOf } from "../../../../../core/pricing/taxes/store-taxes.ts";
import { afterPresetChange } from "../../../../../core/rules/tax-setup.ts";
import { useShop } from "../../../api/session.ts";
import { SelectField, SwitchField } from "../../../ui/fields.tsx";
import { ListField } from "../../../ui/list-fields.tsx";
import { NumberField } from "../../../ui/number-fields.tsx";
import type { StoreForm } from "../store-form.ts";
import { GOODS, OwnTaxFields, PERCENT } from "./own-tax-fields.tsx";
import { PresetFields } from "./preset-fields.tsx";
import { SampleBill } from "./sample-bill.tsx";

function choosePreset(form: StoreForm["form"], tax_preset: string | null): void {
  form.onChange({ ...form.value, ...afterPresetChange(form.value, { tax_preset }) });
}

/** The guide offers a store with no taxes those of its own state. */
export function TaxStep({ form }: StoreForm): ReactElement {
  const { store, setup } = useShop();
  // biome-ignore lint/correctness/useExhaustiveDependencies: only as the step opens
  useEffect(() => {
    if (!setup.tax && TAX_PRESETS.has(store.state ?? "")) choosePreset(form, store.state);
  }, []);
  return <TaxFields form={form} />;
}

export function TaxFields({ form }: StoreForm): ReactElement {
  const { field, value } = form;
  const { store } = useShop();
  const preset = presetOf(value);
  const places = [...TAX_PRESETS.values()]
    .sort((a, b) => Number(b.code === store.state) - Number(a.code === store.state))
    .map(({ code, name }) => ({ value: code, label: code === store.state ? `${name} (your area)` : name }));
  const hasRates = preset || !value.tax_included || value.store_taxes.some((tax) => tax.included);
  return (
    <>
      <SelectField
        label="Use the taxes of"
        options={[...places, { value: null, label: "No place: I will enter each tax" }]}
        {...field("tax_preset")}
        onChange={(code) => choosePreset(form, code)}
      />
      {preset && <PresetFields form={form} preset={preset} />}
      <SwitchField label="My menu prices already include every tax" {...field("tax_included")} />
      {!preset && !value.tax_included && <SalesTaxFields form={form} />}
      {hasRates && (
        <ListField
          label="Other taxes"
          hint={
            preset ? "Only those that are not listed above." : "Such as a cannabis excise tax or a city tax."
          }
          noun="tax"
          blank={() => ({ name: "", rate: 0, applies_to: "cannabis" as const })}
          {...field("store_taxes")}
        >
          {(tax, index) => <OwnTaxFields tax={tax} store={value} index={index} />}
        </ListField>
      )}
      {(preset || !value.tax_included) && value.store_taxes.length > 0 && (
        <SwitchField label="Sales tax is charged on the other taxes too" {...field("sales_tax_compounds")} />
      )}
      <SampleBill store={value} />
      {preset && preset.code !== store.tax_preset && (
        <div className="checks" key={preset.code}>
          <label>
            <input type="checkbox" required />I have checked the sample bill against my point of sale
          </label>
        </div>
      )}
    </>
  );
}

function SalesTaxFields({ form }: StoreForm): ReactElement {
  const { field, value } = form;
  const sales_tax_applies_to = value.sales_tax_applies_to ?? "all";
  return (
    <div className="fields">
      <NumberField
        label="Sales tax"
        {...PERCENT}
        {...field("sales_tax_rate")}
        onChange={(sales_tax_rate) => form.onChange({ ...value, sales_tax_rate, sales_tax_applies_to })}
      />
      <SelectField
        label="Sales tax is on"
        options={GOODS}
        {...field("sales_tax_applies_to")}
        value={sales_tax_applies_to}
      />
    </div>
  );
}
