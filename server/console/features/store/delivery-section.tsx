import type { ReactElement } from "react";
import type { Dollars } from "../../../../core/model/money.ts";
import { deliveryStrategy } from "../../../../core/rules/delivery.ts";
import { SelectField, SwitchField } from "../../ui/fields.tsx";
import { MoneyField, NumberField } from "../../ui/number-fields.tsx";
import { Card } from "../../ui/page.tsx";
import { optionsOf } from "../common/words.ts";
import { PositionFields } from "./details-section.tsx";
import { HoursFields, SlotFields, startHours } from "./hours-fields.tsx";
import type { StoreForm } from "./store-form.ts";
import { ZipcodeFields } from "./zipcode-fields.tsx";
import { ZoneFields } from "./zone-fields.tsx";

const STRATEGIES = optionsOf({
  zipcode: "A list of ZIP or postal codes",
  radius: "Anywhere within a distance",
  geofence: "Zones drawn on a map",
});

export function DeliverySection({ form }: StoreForm): ReactElement {
  const { field, value } = form;
  const strategy = deliveryStrategy(value);
  const [freeFrom] = value.free_delivery_configs.map((it) => it.cart_minimum).sort((a, b) => a - b);
  return (
    <>
      <Card>
        <SwitchField
          label="Take delivery orders"
          value={value.delivery}
          onChange={(isOn) => {
            field("delivery").onChange(isOn);
            if (isOn) startHours({ form }, "delivery_hours");
          }}
        />
        {value.delivery && (
          <div className="fields">
            <MoneyField label="Delivery fee" {...field("delivery_fee_amount")} />
            <MoneyField label="Smallest order" {...field("delivery_minimum")} />
            <MoneyField
              label="Free delivery from"
              placeholder="Never"
              optional
              path="store.free_delivery_configs.0.cart_minimum"
              value={freeFrom}
              onChange={(cart_minimum: Dollars | null) =>
                field("free_delivery_configs").onChange(cart_minimum === null ? [] : [{ cart_minimum }])
              }
            />
          </div>
        )}
      </Card>
      {value.delivery && (
        <>
          <Card title="Where you deliver">
            <SelectField
              label="Delivery area"
              options={STRATEGIES}
              value={strategy}
              onChange={(delivery_strategy) =>
                field("delivery_config_strategy").onChange({ delivery_strategy })
              }
            />
            {strategy === "zipcode" && <ZipcodeFields form={form} />}
            {strategy === "geofence" && <ZoneFields form={form} />}
            {strategy === "radius" && (
              <>
                <NumberField
                  label="Distance"
                  hint="In a straight line from the store."
                  unit="miles"
                  {...field("delivery_radius")}
                />
                <PositionFields form={form} required />
              </>
            )}
          </Card>
          <Card title="When you deliver">
            <HoursFields form={form} mode="delivery" />
            <SlotFields form={form} mode="delivery" />
          </Card>
        </>
      )}
    </>
  );
}
