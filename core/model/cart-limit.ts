import * as v from "valibot";
import { Id, Label, listOf, orNull, Quantity } from "./fields.ts";
import { KINDS } from "./kinds.ts";
import { QUANTITY_UNITS } from "./weights.ts";

/** `mg` is a dose of THC, and `each` counts items, such as plants. */
export const LimitUnit = v.picklist([...QUANTITY_UNITS, "each"]);

export type LimitUnit = v.InferOutput<typeof LimitUnit>;

export const CartLimitRule = v.object({
  id: orNull(Id),
  rule_type: v.nullish(v.picklist(["product", "equivalency"]), "product"),
  limit_value: Quantity,
  limit_unit: LimitUnit,
  product_group_name: orNull(Label),
  product_types: listOf(
    v.object({
      product_type: v.picklist(KINDS),
      product_subtype: orNull(Label),
      /** In an equivalency rule, how much of this type counts as a gram, unless a product says otherwise. */
      per_gram: orNull(v.object({ value: v.pipe(Quantity, v.gtValue(0)), unit: LimitUnit })),
    }),
  ),
});

export type CartLimitRule = v.InferOutput<typeof CartLimitRule>;

export const CartLimitPolicy = v.object({
  id: orNull(Id),
  name: orNull(Label),
  cart_limit_rules: listOf(CartLimitRule),
});

export type CartLimitPolicy = v.InferOutput<typeof CartLimitPolicy>;
