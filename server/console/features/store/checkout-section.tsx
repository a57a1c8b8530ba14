import type { ReactElement } from "react";
import { toDollars } from "../../../../core/model/money.ts";
import type { Agreement } from "../../../../core/model/store-checkout.ts";
import { LARGE_ORDER_TOTAL } from "../../../../core/rules/hoarding.ts";
import { useShop } from "../../api/session.ts";
import { OptionalTextField, SelectField, SwitchField, TextField } from "../../ui/fields.tsx";
import { ListField } from "../../ui/list-fields.tsx";
import { MoneyField, NumberField } from "../../ui/number-fields.tsx";
import { Card } from "../../ui/page.tsx";
import { at } from "../../ui/use-form.ts";
import { MODE_NAMES, optionsOf, optionsOr } from "../common/words.ts";
import type { StoreForm } from "./store-form.ts";

const CARD = {
  number: "Its number",
  photo: "Photos of both sides",
  photo_and_number: "Its number, and photos of both sides",
};
const CARD_OF_PATIENTS = optionsOr("The usual: its number", { ...CARD, none: "Not asked for" });
const CARD_OF_ANYONE = optionsOr("Not asked for", CARD);

const GUESTS = {
  welcome: { disabled: false, enforced: false },
  discouraged: { disabled: true, enforced: false },
  refused: { disabled: true, enforced: true },
};

const GUEST_OPTIONS = optionsOf({
  welcome: "Anyone can order",
  discouraged: "Shoppers must sign in, except on pages without sign-in",
  refused: "Shoppers must always sign in",
});

const CONSENT = optionsOf({ required: "Must agree", optional: "May decline" });

export function CheckoutSection({ form }: StoreForm): ReactElement {
  const { field, value } = form;
  const guests = value.guest_checkout_setting;
  // Orders record agreements by id, so a new one never takes the id of one that is being removed.
  const taken = [...useShop().store.checkout_agreement_versions, ...value.checkout_agreement_versions];
  const newAgreement = (): Agreement => ({
    id: Math.max(0, ...taken.map(({ id }) => id)) + 1,
    label: "",
    external_link: null,
    reservation_mode: null,
    consent_requirement: "required",
    marketing: false,
  });
  return (
    <>
      <Card title="Who can order">
        <NumberField label="Minimum age" unit="years" step={1} max={120} {...field("checkout_age_minimum")} />
        {value.medical && (
          <NumberField
            label="Youngest patient"
            hint="Empty is 18, or the age above if that is too low for adult use."
            unit="years"
            optional
            step={1}
            max={120}
            {...field("medical_age_minimum")}
          />
        )}
        <SwitchField label="Ask for a date of birth" {...field("birth_date_required")} />
        <SelectField
          label="Accounts"
          options={GUEST_OPTIONS}
          value={guests?.disabled ? (guests.enforced ? "refused" : "discouraged") : "welcome"}
          onChange={(choice: keyof typeof GUESTS) => field("guest_checkout_setting").onChange(GUESTS[choice])}
        />
      </Card>
      <Card title="Large orders">
        <MoneyField
          label="Orders wait for staff above"
          hint="Such an order holds no stock or time until you accept it."
          {...field("large_order_total")}
          value={value.large_order_total ?? toDollars(LARGE_ORDER_TOTAL)}
        />
      </Card>
      <Card title="Documents" description="Staff see them on the order.">
        <SwitchField label="Photo of an ID for pickup and curbside" {...field("pickup_id_required")} />
        <SwitchField label="Photo of an ID for delivery" {...field("delivery_id_required")} />
        <SelectField
          label="Medical card"
          options={value.medical ? CARD_OF_PATIENTS : CARD_OF_ANYONE}
          {...field("medical_documentation_requirement")}
        />
      </Card>
      <Card
        title="Personal details"
        description="Old orders can lose the shopper’s name, contact details, address and messages. Their amounts stay."
      >
        <NumberField
          label="Remove them after"
          hint="This cannot be undone. Check how long your state makes you keep them."
          unit="days"
          optional
          step={1}
          min={30}
          placeholder="Never"
          {...field("personal_details_days")}
        />
      </Card>
      <Card title="Agreements" description="Boxes that shoppers tick before they order.">
        <ListField
          label="Agreements"
          hideLabel
          noun="agreement"
          blank={newAgreement}
          {...field("checkout_agreement_versions")}
        >
          {(agreement) => (
            <div className="stack inset">
              <TextField label="Words beside the box" rows={2} required {...at(agreement, "label")} />
              <div className="fields">
                <SelectField label="Shoppers" options={CONSENT} {...at(agreement, "consent_requirement")} />
                <SelectField
                  label="Shown for"
                  options={optionsOr("Every order", MODE_NAMES)}
                  {...at(agreement, "reservation_mode")}
                />
                <OptionalTextField
                  label="Link to the full text"
                  placeholder="https://"
                  {...at(agreement, "external_link")}
                />
              </div>
              <SwitchField label="It is about marketing messages" {...at(agreement, "marketing")} />
            </div>
          )}
        </ListField>
      </Card>
    </>
  );
}
