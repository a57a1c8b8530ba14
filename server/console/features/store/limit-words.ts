import type {
  CartLimitRule,
  CoveredType,
  LimitUnit,
  ProductForm,
} from "../../../../core/model/cart-limit.ts";
import type { CustomerType } from "../../../../core/model/customer-type.ts";
import { windowLabel } from "../../../../core/rules/limit-words.ts";
import { capitalized } from "../../../../core/words/formats.ts";
import { dotted, KIND_NAMES } from "../common/words.ts";

export const UNIT_NAMES: Record<LimitUnit, string> = {
  g: "g",
  oz: "oz",
  mg: "mg of THC",
  ml: "ml",
  fl_oz: "fl oz",
  each: "items",
};

export const FORM_NAMES: Record<ProductForm, string> = {
  infused: "Infused",
  drink: "Drinks",
  low_dose_drink: "Drinks of at most 4 mg",
  plant: "Plants",
  seed: "Seeds",
};

export const BUYER_NAMES: Record<CustomerType, string> = { adult_use: "Adults", medical: "Patients" };

export function ruleTitle({
  product_group_name: name,
  limit_value,
  limit_unit,
  window_days,
}: CartLimitRule): string {
  return `${capitalized(name ?? "limit")}: ${limit_value.toLocaleString("en")} ${UNIT_NAMES[limit_unit]} ${windowLabel(window_days)}`;
}

export function ruleNote(rule: CartLimitRule): string {
  const { customer_type: buyers, non_resident_limit_value: visitors, under_21_limit_value: young } = rule;
  const unit = UNIT_NAMES[rule.limit_unit];
  const counted = rule.product_types.filter((it) => !it.excluded);
  const isWhole = ({ product_type }: CoveredType): boolean =>
    counted.some((it) => it.product_type === product_type && !it.product_form && !it.product_subtype);
  const names = counted.map((it) => (isWhole(it) ? KIND_NAMES[it.product_type] : partName(it)).toLowerCase());
  return dotted(
    buyers && BUYER_NAMES[buyers],
    [...new Set(names)].join(", "),
    visitors !== null && `${visitors} ${unit} for non-residents`,
    young !== null && `${young} ${unit} under 21`,
  );
}

function partName({ product_type: kind, product_subtype: subtype, product_form: form }: CoveredType): string {
  return form && form !== "infused" ? FORM_NAMES[form] : `${subtype ?? form} ${KIND_NAMES[kind]}`;
}
