import * as v from "valibot";
import {
  byLanguage,
  CalendarDate,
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
  StoredCents,
} from "./fields.ts";
import { RESERVATION_MODES, WEEKDAYS } from "./fulfilment.ts";
import { KINDS } from "./kinds.ts";
import { WEIGHTS } from "./weights.ts";

export const SPECIAL_TYPES = [
  "product",
  "bundle",
  "bulk_pricing",
  "qualified_group",
  "cart_total",
  "spending_threshold",
] as const;

export type SpecialType = (typeof SPECIAL_TYPES)[number];

export const DISCOUNT_TYPES = ["percent", "dollar_amount", "target_price"] as const;

export const SPECIAL_STATUSES = ["today", "upcoming", "disabled", "expired"] as const;

export type SpecialStatus = (typeof SPECIAL_STATUSES)[number];

/** Picks out products. Every list that is not empty must match. */
const Selector = v.object({
  product_ids: listOf(Id),
  brands: listOf(Label),
  kinds: listOf(v.picklist(KINDS)),
  root_subtypes: listOf(Label),
  weights: listOf(v.picklist(WEIGHTS)),
});

export type Selector = v.InferOutput<typeof Selector>;

/** No `includes` means the whole menu. */
const Rules = v.optional(v.object({ includes: listOf(Selector), excludes: listOf(Selector) }), {});

export type Rules = v.InferOutput<typeof Rules>;

const TimeOfDay = v.pipe(v.string(), v.isoTime("Must be a time as HH:mm"));
const AtLeastOne = v.pipe(Count, v.minValue(1));
const MOST_TIERS = 20;

export const Bundle = v.object({
  /** What the shopper must buy. */
  independent: v.optional(
    v.object({ rules: Rules, threshold_number_of_items_in_cart: v.optional(AtLeastOne, 1) }),
    {},
  ),
  /** What is then discounted. */
  dependent: v.optional(
    v.object({ rules: Rules, max_number_of_discounted_products: v.optional(AtLeastOne, 1) }),
    {},
  ),
  max_applications_per_cart: orNull(AtLeastOne),
  settings: v.optional(v.object({ allow_discounts_on_required_products: flag(false) }), {}),
});

export type Bundle = v.InferOutput<typeof Bundle>;

export const BUNDLE_PARTS = ["independent", "dependent"] as const;

export type BundlePart = (typeof BUNDLE_PARTS)[number];

const timing = {
  enabled: flag(true),
  /** First and last day, both included, in the store's zone. The times narrow those two days. */
  start_date: orNull(CalendarDate),
  start_time: orNull(TimeOfDay),
  end_date: orNull(CalendarDate),
  end_time: orNull(TimeOfDay),
  /** Empty means every day. A `to` that is not after `from` falls on the next day. */
  schedule: listOf(v.object({ day: v.picklist(WEEKDAYS), from: orNull(TimeOfDay), to: orNull(TimeOfDay) })),
};

/** Who may use a special. None of this is ever shown to shoppers. */
const audience = {
  promo_code: orNull(Name),
  /** False lets each shopper use the code once. */
  multiple_use_promo_code: flag(true),
  /** By all shoppers together. */
  promo_code_max_number_of_uses: orNull(Count),
  included_user_segment_ids: listOf(Id),
  excluded_user_segment_ids: listOf(Id),
};

// The return type is the schema itself, so it is inferred.
export const publicSpecialSchema = <Money extends MoneySchema>(money: Money) => {
  /** The special's `discount_type` says which of these counts. */
  const amounts = {
    discount_percent: orNull(Percent),
    discount_dollar_amount: orNull(money),
    discount_target_price: orNull(money),
  };
  const countTiers = v.array(v.object({ minimum_count: AtLeastOne, ...amounts }));
  const spendTiers = v.array(v.object({ minimum_spend: money, ...amounts }));
  return v.object({
    id: Id,
    title: Name,
    description: orNull(LongText),
    terms: orNull(LongText),
    custom_badge: orNull(Label),
    translations: byLanguage(
      v.object({
        title: orNull(Label),
        description: orNull(LongText),
        terms: orNull(LongText),
        custom_badge: orNull(Label),
      }),
    ),
    special_type: v.picklist(SPECIAL_TYPES),
    discount_type: v.picklist(DISCOUNT_TYPES),
    ...amounts,
    ...timing,
    reservation_modes: v.optional(v.array(v.picklist(RESERVATION_MODES)), () => [...RESERVATION_MODES]),
    rules: Rules,
    /** Only the entry named by `special_type` is read. */
    conditions: v.optional(
      v.object({
        bundle: orNull(Bundle),
        bulk_pricing: orNull(v.object({ tiers: v.pipe(countTiers, v.maxLength(MOST_TIERS)) })),
        qualified_group: orNull(v.object({ type: Name, required_age: orNull(Count) })),
        cart_total: orNull(v.object({ threshold: money })),
        spending_threshold: orNull(v.object({ tiers: v.pipe(spendTiers, v.maxLength(MOST_TIERS)) })),
      } satisfies Record<Exclude<SpecialType, "product">, v.GenericSchema>),
      {},
    ),
    stacking_setting: v.optional(v.picklist(["combinable", "yes", "no"]), "combinable"),
    hidden_from_row: flag(false),
    hidden_from_page: flag(false),
  });
};

// The return type is the schema itself, so it is inferred.
export const specialSchema = <Money extends MoneySchema>(money: Money) =>
  v.object({ ...publicSpecialSchema(money).entries, ...audience });

export const Special = specialSchema(StoredCents);

export type Special = v.InferOutput<typeof Special>;

export type DiscountAmounts = Pick<
  Special,
  "discount_percent" | "discount_dollar_amount" | "discount_target_price"
>;

export type Discount = DiscountAmounts & Pick<Special, "discount_type">;
