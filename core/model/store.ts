import * as v from "valibot";
import {
  Count,
  flag,
  Id,
  Label,
  LongText,
  listOf,
  type MoneySchema,
  Name,
  orNull,
  Percent,
  Quantity,
  StoredCents,
  WebAddress,
} from "./fields.ts";
import { WEEKDAYS } from "./fulfilment.ts";
import { KINDS } from "./kinds.ts";
import { QUANTITY_UNITS } from "./weights.ts";

const ClockTime = v.pipe(v.string(), v.regex(/^([01]\d|2[0-3]):[0-5]\d$/, "Must be a time as HH:mm"));

/** A day may be listed twice for split hours. A null time means closed. */
const Hours = listOf(
  v.object({
    day: v.picklist(WEEKDAYS),
    period: v.optional(v.object({ from: orNull(ClockTime), to: orNull(ClockTime) }), {}),
  }),
);

export type Hours = v.InferOutput<typeof Hours>;

const SlotMinutes = v.pipe(Count, v.minValue(5), v.maxValue(1440));
const Labels = v.optional(v.record(Label, Label), () => ({}));

const AllowedOrigin = v.pipe(
  v.string(),
  v.regex(
    /^https?:\/\/(\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)*(:(\d{1,5}|\*))?$/,
    "Must be an origin such as https://shop.example or http://localhost:*",
  ),
);

const CartLimitRule = v.object({
  id: orNull(Id),
  rule_type: v.nullish(v.picklist(["product", "equivalency"]), "product"),
  limit_value: Quantity,
  limit_unit: v.picklist(QUANTITY_UNITS),
  product_group_name: orNull(Label),
  product_types: listOf(v.object({ product_type: v.picklist(KINDS), product_subtype: orNull(Label) })),
});

const identity = {
  id: Id,
  name: Name,
  slug: Name,
  description: orNull(LongText),
  photo: orNull(WebAddress),
  phone: orNull(Label),
  email: orNull(Label),
  address: orNull(Label),
  city: orNull(Label),
  /** The postal abbreviation. */
  state: orNull(Label),
  zip: orNull(Label),
  country_code: v.optional(v.picklist(["US", "CA"]), "US"),
  lat: orNull(v.pipe(v.number(), v.minValue(-90), v.maxValue(90))),
  long: orNull(v.pipe(v.number(), v.minValue(-180), v.maxValue(180))),
  /** An IANA name. */
  time_zone_identifier: Name,
  medical: flag(false),
  recreational: flag(true),
};

const presentation = {
  allowed_origins: listOf(AllowedOrigin),
  custom_theme_color: orNull(Label),
  custom_product_type_labels: Labels,
  custom_product_type_ranking: listOf(Label),
  custom_lineage_labels: Labels,
  reservation_mode_labels: Labels,
  hide_prices: flag(false),
  product_reviews_enabled: flag(true),
};

const schedule = {
  working_hours: Hours,
  allow_future_day_ordering: flag(false),
  allow_off_hours_ordering: flag(false),

  pickup: flag(true),
  pickup_hours: Hours,
  last_call_interval: v.optional(Count, 0),
  pickup_window: v.optional(SlotMinutes, 60),
  pickup_interval: orNull(SlotMinutes),
  pickup_min_lead_time_minutes: v.optional(Count, 0),
  pickup_max_lead_time_minutes: v.optional(Count, 1440),
  pickup_max_orders_per_window: orNull(Count),

  curbside_pickup_setting: v.optional(v.picklist(["not_allowed", "allowed", "mandatory"]), "not_allowed"),
  curbside_hours: Hours,
  curbside_last_call_interval: v.optional(Count, 0),
  curbside_window: v.optional(SlotMinutes, 60),
  curbside_interval: orNull(SlotMinutes),
  curbside_min_lead_time_minutes: v.optional(Count, 0),
  curbside_max_lead_time_minutes: v.optional(Count, 1440),
  curbside_max_orders_per_window: orNull(Count),

  delivery: flag(false),
  delivery_hours: Hours,
  delivery_last_call_interval: v.optional(Count, 0),
  delivery_window: v.optional(SlotMinutes, 60),
  delivery_interval: orNull(SlotMinutes),
  delivery_min_lead_time_minutes: v.optional(Count, 0),
  delivery_max_lead_time_minutes: v.optional(Count, 1440),
  delivery_max_orders_per_window: orNull(Count),
};

const checkout = {
  birth_date_required: flag(true),
  checkout_age_minimum: v.optional(v.pipe(Count, v.maxValue(120)), 21),
  pickup_payment_options: listOf(Name),
  curbside_payment_options: listOf(Name),
  delivery_payment_options: listOf(Name),
  tax_included: flag(false),
  /** In percent. */
  sales_tax_rate: v.optional(Percent, 0),
  store_taxes: listOf(v.object({ name: Name, rate: Percent })),
  cart_limit_policy: orNull(
    v.object({ id: orNull(Id), name: orNull(Label), cart_limit_rules: listOf(CartLimitRule) }),
  ),
};

// The return type is the schema itself, so it is inferred.
export const storeSchema = <Money extends MoneySchema>(money: Money) => {
  const moneyOrZero = v.optional(money, 0 as v.InferInput<Money>);
  return v.object({
    ...identity,
    ...presentation,
    ...schedule,
    ...checkout,
    pickup_minimum: moneyOrZero,
    curbside_minimum: moneyOrZero,
    delivery_minimum: moneyOrZero,
    delivery_zipcodes: listOf(
      v.object({
        zipcode: Name,
        fee: moneyOrZero,
        min_amount: moneyOrZero,
        lead_time_minutes: orNull(Count),
        last_call_minutes: orNull(Count),
      }),
    ),
  });
};

export const Store = storeSchema(StoredCents);

export type Store = v.InferOutput<typeof Store>;
