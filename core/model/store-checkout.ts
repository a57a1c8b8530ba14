import * as v from "valibot";
import { CartLimitPolicy } from "./cart-limit.ts";
import {
  Count,
  flag,
  Id,
  Label,
  LongText,
  listOf,
  type MoneySchema,
  moneyOrZero,
  Name,
  orNull,
  Percent,
  Quantity,
  WebAddress,
} from "./fields.ts";
import { RESERVATION_MODES } from "./fulfilment.ts";
import { TaxSettings } from "./tax.ts";

const Agreement = v.object({
  id: Id,
  label: v.pipe(LongText, v.nonEmpty("Must not be empty")),
  external_link: orNull(WebAddress),
  /** Null for every mode. */
  reservation_mode: orNull(v.picklist(RESERVATION_MODES)),
  consent_requirement: v.optional(v.picklist(["required", "optional"]), "required"),
  /** A host page may leave these out. */
  marketing: flag(false),
});

export type Agreement = v.InferOutput<typeof Agreement>;

const requirements = {
  /** After so many days a finished order loses its personal details. Null keeps them. */
  personal_details_days: orNull(v.pipe(Count, v.minValue(30), v.maxValue(36_500))),
  birth_date_required: flag(true),
  checkout_age_minimum: v.optional(v.pipe(Count, v.maxValue(120)), 21),
  /** Null for the state's age, or 18. */
  medical_age_minimum: orNull(v.pipe(Count, v.maxValue(120))),
  pickup_id_required: flag(false),
  delivery_id_required: flag(false),
  /** Null asks patients for the number of their card. */
  medical_documentation_requirement: orNull(v.picklist(["photo", "number", "photo_and_number", "none"])),
  checkout_agreement_versions: listOf(Agreement),
  /** A host page without sign-in overrides `disabled`, but never `enforced`. */
  guest_checkout_setting: orNull(v.object({ disabled: flag(false), enforced: flag(false) })),
  /** Whose ID tokens a host page may sign shoppers in with. */
  host_sign_in: orNull(
    v.object({
      issuer: v.pipe(Name, v.regex(/^https?:\/\/\S+$/, "Must be an http(s) address")),
      audience: Name,
    }),
  ),
  cart_limit_policy: orNull(CartLimitPolicy),
};

const payment = {
  pickup_payment_options: listOf(Name),
  curbside_payment_options: listOf(Name),
  delivery_payment_options: listOf(Name),
  prepayment_providers: listOf(Name),
  jane_pay_integration: orNull(v.object({ enabled: flag(false), white_label: flag(false) })),
  crm_integration: orNull(v.object({ crm_provider: orNull(Label) })),
  tips_enabled: flag(true),
  /** The tips to suggest, as percentages or dollars. */
  tip_settings: listOf(
    v.object({
      enabled_for: v.picklist(RESERVATION_MODES),
      variant: v.optional(v.picklist(["percentage", "dollar"]), "percentage"),
      custom_amounts: listOf(Quantity),
    }),
  ),
};

const pricing = {
  ...TaxSettings.entries,
  service_fee_percent: v.optional(Percent, 0),
  /** To five cents. Null means nearest in Canada and none in the US. */
  cash_rounding: orNull(v.picklist(["none", "nearest", "down", "up"])),
  /** Null or 0 for no cap. */
  max_specials_per_cart: orNull(Count),
  /** Whether rewards may join specials. */
  in_stacking_beta: flag(false),
};

/** What a store asks for and charges at checkout. The return type is the schema, so it is inferred. */
export const checkoutSettings = <Money extends MoneySchema>(money: Money) => ({
  ...requirements,
  ...payment,
  ...pricing,
  service_fee_amount: moneyOrZero(money),
  /** Joins the service fee of an order that is paid by bank. */
  jane_pay_service_fee_amount: moneyOrZero(money),
  /** An order above this waits for staff. Null is `LARGE_ORDER_TOTAL`. */
  large_order_total: orNull(money),
  pickup_minimum: moneyOrZero(money),
  curbside_minimum: moneyOrZero(money),
});
