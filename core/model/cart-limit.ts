import * as v from "valibot";
import { CUSTOMER_TYPES } from "./customer-type.ts";
import { Count, flag, Id, Label, listOf, orNull, Quantity } from "./fields.ts";
import { KINDS } from "./kinds.ts";
import { QUANTITY_UNITS } from "./weights.ts";

/** `mg` is a dose of THC, and `each` counts items, such as plants. */
export const LimitUnit = v.picklist([...QUANTITY_UNITS, "each"]);

export type LimitUnit = v.InferOutput<typeof LimitUnit>;

/** What the law tells apart within a kind, however a menu spells it. */
const PRODUCT_FORMS = ["infused", "drink", "low_dose_drink", "plant", "seed"] as const;

export type ProductForm = (typeof PRODUCT_FORMS)[number];

export const LONGEST_WINDOW_DAYS = 366;

const CoveredType = v.object({
  product_type: v.picklist(KINDS),
  product_subtype: orNull(Label),
  product_form: orNull(v.picklist(PRODUCT_FORMS)),
  /** Takes a subtype or form out of a kind that the rule covers. */
  excluded: flag(false),
  /** In an equivalency rule, how much of this type counts as a gram, unless a product says otherwise. */
  per_gram: orNull(v.object({ value: v.pipe(Quantity, v.gtValue(0)), unit: LimitUnit })),
});

export type CoveredType = v.InferOutput<typeof CoveredType>;

export const CartLimitRule = v.object({
  id: orNull(Id),
  rule_type: v.nullish(v.picklist(["product", "equivalency"]), "product"),
  /** Null for everyone. */
  customer_type: orNull(v.picklist(CUSTOMER_TYPES)),
  limit_value: Quantity,
  non_resident_limit_value: orNull(Quantity),
  under_21_limit_value: orNull(Quantity),
  limit_unit: LimitUnit,
  /** How many of the store's days in a row share the limit. Null gives each order its own. */
  window_days: orNull(v.pipe(Count, v.minValue(1), v.maxValue(LONGEST_WINDOW_DAYS))),
  /** Once one such limit is reached, nothing may count towards the others. */
  closes_others: flag(false),
  product_group_name: orNull(Label),
  product_types: listOf(CoveredType),
});

export type CartLimitRule = v.InferOutput<typeof CartLimitRule>;

export const CartLimitPolicy = v.object({
  id: orNull(Id),
  name: orNull(Label),
  /** It has no default, because an empty list is the choice to have no limits. */
  cart_limit_rules: v.array(CartLimitRule),
});

export type CartLimitPolicy = v.InferOutput<typeof CartLimitPolicy>;
