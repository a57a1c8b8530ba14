import * as v from "valibot";
import { collectionSchema, MOST_COLLECTIONS } from "./collection.ts";
import {
  AllowedOrigin,
  byLanguage,
  CalendarDate,
  Count,
  flag,
  Id,
  Label,
  LanguageCode,
  Latitude,
  Longitude,
  LongText,
  listOf,
  MenuAddress,
  MOST_LANGUAGES,
  type MoneySchema,
  Name,
  orNull,
  Quantity,
  StoredCents,
  WebAddress,
} from "./fields.ts";
import { WEEKDAYS } from "./fulfilment.ts";
import { checkoutSettings } from "./store-checkout.ts";
import { deliveryAreas } from "./store-delivery.ts";

const ClockTime = v.pipe(v.string(), v.regex(/^([01]\d|2[0-3]):[0-5]\d$/, "Must be a time as HH:mm"));

/** A day may be listed twice for split hours. A null time means closed. */
const Hours = listOf(
  v.object({
    day: v.picklist(WEEKDAYS),
    period: v.optional(v.object({ from: orNull(ClockTime), to: orNull(ClockTime) }), {}),
  }),
);

export type Hours = v.InferOutput<typeof Hours>;

/** One date that is closed, or else open from `from` to `to`. */
export const SpecialDay = v.object({
  date: CalendarDate,
  closed: flag(false),
  from: orNull(ClockTime),
  to: orNull(ClockTime),
});

export type SpecialDay = v.InferOutput<typeof SpecialDay>;

const SlotMinutes = v.pipe(Count, v.minValue(5), v.maxValue(1440));
const Labels = v.optional(v.record(Label, Label), () => ({}));

/** The shape that a host page passes as `theme`. */
const Theme = v.object({
  themeColor: v.optional(Label),
  navigationColor: v.optional(Label),
  ctaTextColor: v.optional(Label),
  backgroundColor: v.optional(Label),
  calloutBackground: v.optional(Label),
  calloutTextColor: v.optional(Label),
  buttonBorderRadius: v.optional(v.union([Label, Count])),
  colorScheme: v.optional(v.picklist(["light", "dark", "auto"])),
  font: v.optional(
    v.object({ fontFamily: v.optional(Label), url: v.optional(WebAddress), color: v.optional(Label) }),
  ),
});

export const Banner = v.object({
  enabled: flag(true),
  message: orNull(LongText),
  link: orNull(WebAddress),
  translations: byLanguage(v.object({ message: orNull(LongText) })),
});

const MOST_OVERRIDES = 2000;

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
  lat: orNull(Latitude),
  long: orNull(Longitude),
  /** An IANA name. */
  time_zone_identifier: Name,
  medical: flag(false),
  recreational: flag(true),
  license_number: orNull(Label),
  /** Shown in place of the state's own. */
  custom_warning: orNull(LongText),
  ownership_identifications: listOf(Name),
  rating: orNull(v.pipe(Quantity, v.maxValue(5))),
  reviews_count: v.optional(Count, 0),
};

const presentation = {
  allowed_origins: listOf(AllowedOrigin),
  /** The shop's own page that embeds the menu. */
  menu_url: orNull(MenuAddress),
  custom_css: orNull(LongText),
  custom_theme_color: orNull(Label),
  custom_navigation_color: orNull(Label),
  theme: orNull(Theme),
  banner_message_settings: orNull(Banner),
  custom_product_type_labels: Labels,
  custom_product_type_ranking: listOf(Label),
  hidden_menu_rows: listOf(v.picklist(["best_selling", "magic_row"])),
  custom_lineage_labels: Labels,
  reservation_mode_labels: Labels,
  /** Those that shoppers can choose. The first is the default. */
  languages: v.optional(
    v.pipe(
      v.array(LanguageCode),
      v.minLength(1, "Must have at least one language"),
      v.maxLength(MOST_LANGUAGES),
    ),
    () => ["en"],
  ),
  /** The store's own words for a message, by its English, and its translations of text that it wrote. */
  message_overrides: byLanguage(v.pipe(v.record(LongText, LongText), v.maxEntries(MOST_OVERRIDES))),
  hide_prices: flag(false),
  product_reviews_enabled: flag(true),
  force_disable_reviews: flag(false),
  /** The store's own words for specials, promo codes, rewards and medical cards. */
  store_compliance_language_settings: Labels,
  specials_row_configs: orNull(v.object({ enabled: flag(true), custom_display_name: orNull(Label) })),
  /** False keeps the store out of the marketplace. Its own embeds and sites are not touched. */
  marketplace_listed: flag(true),
  white_label_enabled: flag(false),
  analytics_integration: orNull(v.object({ enabled: flag(false), provider_id: orNull(Label) })),
};

const schedule = {
  /** Stops new orders in every mode, whatever the hours say. */
  ordering_paused: flag(false),
  ordering_paused_message: orNull(Label),
  working_hours: Hours,
  special_hours: listOf(SpecialDay),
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
  display_pickup_windows_by_day: flag(false),

  curbside_pickup_setting: v.optional(v.picklist(["not_allowed", "allowed", "mandatory"]), "not_allowed"),
  curbside_pickup_instructions: orNull(LongText),
  curbside_hours: Hours,
  curbside_last_call_interval: v.optional(Count, 0),
  curbside_window: v.optional(SlotMinutes, 60),
  curbside_interval: orNull(SlotMinutes),
  curbside_min_lead_time_minutes: v.optional(Count, 0),
  curbside_max_lead_time_minutes: v.optional(Count, 1440),
  curbside_max_orders_per_window: orNull(Count),
  display_curbside_windows_by_day: flag(false),

  delivery: flag(false),
  delivery_hours: Hours,
  delivery_last_call_interval: v.optional(Count, 0),
  delivery_window: v.optional(SlotMinutes, 60),
  delivery_interval: orNull(SlotMinutes),
  delivery_min_lead_time_minutes: v.optional(Count, 0),
  delivery_max_lead_time_minutes: v.optional(Count, 1440),
  delivery_max_orders_per_window: orNull(Count),
  display_delivery_windows_by_day: flag(false),
};

// The return type is the schema itself, so it is inferred. Every field here is public: keep secrets out.
export const storeSchema = <Money extends MoneySchema>(money: Money) =>
  v.object({
    ...identity,
    ...presentation,
    collections: v.optional(
      v.pipe(v.array(collectionSchema(money)), v.maxLength(MOST_COLLECTIONS)),
      () => [],
    ),
    ...schedule,
    ...checkoutSettings(money),
    ...deliveryAreas(money),
  });

export const Store = storeSchema(StoredCents);

export type Store = v.InferOutput<typeof Store>;
