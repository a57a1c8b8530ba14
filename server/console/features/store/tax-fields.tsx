import type { ReactElement } from "react";
import { formatMoney, toDollars } from "../../../../core/model/money.ts";
import { taxesOn } from "../../../../core/pricing/taxes.ts";
import { SelectField, SwitchField, TextField } from "../../ui/fields.tsx";
import { ListField } from "../../ui/list-fields.tsx";
import { MoneyField, NumberField } from "../../ui/number-fields.tsx";
import { Card } from "../../ui/page.tsx";
import { Notice } from "../../ui/states.tsx";
import { at } from "../../ui/use-form.ts";
import { optionsOr } from "../common/words.ts";
import type { StoreForm } from "./store-form.ts";

const PERCENT = { unit: "%", max: 100 };
const SAMPLE_CENTS = 10_000;

const ROUNDING = optionsOr("As is usual in the country", {
  none: "Not rounded",
  nearest: "To the nearest 5¢",
  down: "Down to 5¢",
  up: "Up to 5¢",
});

export function TaxFields({ form }: StoreForm): ReactElement {
  const { field, value } = form;
  const { storeTax, salesTax } = taxesOn(SAMPLE_CENTS, 0, value);
  return (
    <>
      <SwitchField label="My menu prices already include tax" {...field("tax_included")} />
      {!value.tax_included && (
        <>
          <NumberField label="Sales tax" {...PERCENT} {...field("sales_tax_rate")} />
          <ListField
            label="Other taxes"
            hint="Such as a cannabis excise tax or a city tax. Shoppers see their sum as “Local tax”."
            noun="tax"
            blank={() => ({ name: "", rate: 0 })}
            {...field("store_taxes")}
          >
            {(tax) => (
              <>
                <TextField label="Name of the tax" required {...at(tax, "name")} />
                <NumberField label="Rate" {...PERCENT} {...at(tax, "rate")} />
              </>
            )}
          </ListField>
          {value.store_taxes.length > 0 && (
            <SwitchField
              label="Sales tax is charged on the other taxes too"
              {...field("sales_tax_compounds")}
            />
          )}
        </>
      )}
      <Notice>
        For $100.00 of products a shopper pays{" "}
        <strong>{formatMoney(toDollars(SAMPLE_CENTS + storeTax + salesTax))}</strong>, before any fees.
      </Notice>
    </>
  );
}

export function TaxSection({ form }: StoreForm): ReactElement {
  const { field, value } = form;
  return (
    <>
      <Card title="Taxes">
        <TaxFields form={form} />
      </Card>
      <Card title="Fees" description="Added to every order. If you set both, both are charged.">
        <div className="fields">
          <MoneyField label="Service fee" {...field("service_fee_amount")} />
          <NumberField label="Service fee as a share" {...PERCENT} {...field("service_fee_percent")} />
        </div>
        {!value.tax_included && (
          <SwitchField label="Service and delivery fees are taxed" {...field("tax_on_fees")} />
        )}
        <SelectField label="Cash totals" options={ROUNDING} {...field("cash_rounding")} />
      </Card>
      <Card title="Discounts">
        <NumberField
          label="Most specials on one order"
          hint="Shoppers get the ones that save them most."
          placeholder="No limit"
          optional
          step={1}
          {...field("max_specials_per_cart")}
        />
        <SwitchField label="Rewards can be used together with specials" {...field("in_stacking_beta")} />
      </Card>
    </>
  );
}
