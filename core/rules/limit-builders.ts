import type { CartLimitRule, CoveredType, LimitUnit, ProductForm } from "../model/cart-limit.ts";
import type { Kind } from "../model/kinds.ts";

/** Short ways to write a limit rule. */

const OUNCE_IN_GRAMS = 28.3495;

type Covered = Kind | CoveredType;

export function covered(kind: Kind, form: ProductForm | null = null): CoveredType {
  return { product_type: kind, product_subtype: null, product_form: form, excluded: false, per_gram: null };
}

function typesOf(list: Covered[]): CoveredType[] {
  return list.map((it) => (typeof it === "string" ? covered(it) : it));
}

export const DRIED: Covered[] = ["flower", "pre-roll"];
export const INFUSED_FLOWER: Covered[] = [covered("flower", "infused"), covered("pre-roll", "infused")];
/** Labels seldom say how much of an infused pre-roll is concentrate, so the stricter way takes all of it. */
export const CONCENTRATES: Covered[] = ["extract", "vape", ...INFUSED_FLOWER];
export const INGESTED: Covered[] = ["edible", "tincture"];
export const MANUFACTURED: Covered[] = [...INGESTED, "topical"];
export const DRINK: CoveredType = covered("edible", "drink");
export const LIQUIDS: Covered[] = [DRINK, "tincture"];
export const PLANTS: Covered[] = [covered("grow", "plant")];
export const SEEDS: Covered[] = [covered("grow", "seed")];

export function except(...list: Covered[]): CoveredType[] {
  return typesOf(list).map((type) => ({ ...type, excluded: true }));
}

/** This much of each counts as a gram of flower. */
export function perGram(value: number, unit: LimitUnit, list: Covered[]): CoveredType[] {
  return typesOf(list).map((type) => ({ ...type, per_gram: { value, unit } }));
}

/** This much of each counts as an ounce of flower. */
export function perOunce(value: number, unit: LimitUnit, list: Covered[]): CoveredType[] {
  return perGram(value / OUNCE_IN_GRAMS, unit, list);
}

export function productRule(group: string, value: number, unit: LimitUnit, list: Covered[]): CartLimitRule {
  return {
    id: null,
    rule_type: "product",
    customer_type: null,
    limit_value: value,
    non_resident_limit_value: null,
    under_21_limit_value: null,
    limit_unit: unit,
    window_days: null,
    closes_others: false,
    product_group_name: group,
    product_types: typesOf(list),
  };
}

/** One allowance for flower and whatever has an equal in flower. */
export function pool(value: number, unit: "g" | "oz", equivalents: CoveredType[]): CartLimitRule {
  return {
    ...productRule("Flower-equivalent", value, unit, [...DRIED, ...equivalents]),
    rule_type: "equivalency",
  };
}

export function within(days: number, ...rules: CartLimitRule[]): CartLimitRule[] {
  return rules.map((rule) => ({ ...rule, window_days: days }));
}

export function daily(...rules: CartLimitRule[]): CartLimitRule[] {
  return within(1, ...rules);
}
