import * as v from "valibot";
import type { SpecialRecord } from "../../../../core/contract/staff/specials.ts";
import { toDollars } from "../../../../core/model/money.ts";
import {
  BUNDLE_PARTS,
  type Rules,
  type Selector,
  Special,
  type SpecialType,
} from "../../../../core/model/special.ts";
import { discountsOf, partsOf } from "../../../../core/model/special-types.ts";
import type { FormState } from "../../ui/use-form.ts";
import { refuse } from "../common/bindings.ts";

export type Draft = Omit<SpecialRecord["special"], "id"> & { id?: number; store_ids?: number[] };

export type Amounts = Pick<Draft, "discount_percent" | "discount_dollar_amount" | "discount_target_price">;

export interface SpecialForm {
  form: FormState<Draft>;
}

export const NO_AMOUNTS: Amounts = {
  discount_percent: null,
  discount_dollar_amount: null,
  discount_target_price: null,
};

export const NO_SELECTION: Selector = {
  product_ids: [],
  brands: [],
  kinds: [],
  root_subtypes: [],
  weights: [],
};

const TEN_PERCENT = { ...NO_AMOUNTS, discount_percent: 10 };

/** What a new special starts with. */
const USUAL: Record<SpecialType, { percent: number; conditions: object }> = {
  product: { percent: 10, conditions: {} },
  bundle: { percent: 50, conditions: {} },
  bulk_pricing: { percent: 10, conditions: { tiers: [{ minimum_count: 3, ...TEN_PERCENT }] } },
  qualified_group: { percent: 10, conditions: { type: "veteran" } },
  cart_total: { percent: 10, conditions: { threshold: toDollars(0) } },
  spending_threshold: {
    percent: 10,
    conditions: { tiers: [{ minimum_spend: toDollars(10_000), ...TEN_PERCENT }] },
  },
};

export function newDraft(type: SpecialType): Draft {
  const { id, ...blank } = v.parse(Special, {
    id: 1,
    title: "new",
    special_type: type,
    discount_type: "percent",
    discount_percent: USUAL[type].percent,
    conditions: { [type]: USUAL[type].conditions },
  });
  return { ...(blank as Draft), title: "" };
}

/** Refuses, in the owner's words, what the server would refuse in field names or would take to mean every product. */
export function checkDraft(draft: Draft): void {
  const { special_type: type, start_date, start_time, end_date, end_time } = draft;
  const parts = partsOf(draft);
  if (parts) {
    for (const part of BUNDLE_PARTS)
      checkRules(parts[part].rules, `special.conditions.${type}.${part}.rules`);
  } else checkRules(draft.rules, "special.rules");

  const discounts = discountsOf<Amounts>(draft);
  if (discounts.length === 0) refuse(`special.conditions.${type}.tiers`, "Add at least one step");
  if (discounts.some((it) => it[`discount_${draft.discount_type}`] === null))
    refuse(`special.discount_${draft.discount_type}`, "Fill in the discount");
  if (start_date && end_date && end_date + (end_time ?? "24:00") <= start_date + (start_time ?? "00:00"))
    refuse("special.end_date", "The special ends before it starts");
  if (draft.promo_code?.trim() === "") refuse("special.promo_code", "Type a code, or leave this empty");
  if (draft.reservation_modes.length === 0)
    refuse("special.reservation_modes", "Choose at least one type of order");
}

function checkRules(rules: Rules, path: string): void {
  for (const side of ["includes", "excludes"] as const) {
    if (rules[side].some((selector) => Object.values(selector).every((list) => list.length === 0)))
      refuse(`${path}.${side}`, "Choose some products for each group, or remove the group");
  }
}
