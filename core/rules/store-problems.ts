import { type Fault, fault } from "../faults/fault.ts";
import type { Store } from "../model/store.ts";
import { parsePostalCode, postalKey } from "./postal-codes.ts";
import { UNITS } from "./product-measures.ts";
import { taxProblems } from "./tax-problems.ts";

/** Settings that fit the schema but could never do what their author meant. Refuse a store that has any. */
export function storeProblems(store: Store): Fault[] {
  return [
    ...zipcodeProblems(store),
    ...limitProblems(store),
    ...agreementProblems(store),
    ...taxProblems(store),
    ...specialDayProblems(store),
  ];
}

function zipcodeProblems({ delivery_zipcodes: areas, country_code: country }: Store): Fault[] {
  const isDistrict = (code: string): boolean => country === "CA" && /^[A-Z]\d[A-Z]$/.test(postalKey(code));
  return areas.flatMap(({ zipcode }, index) =>
    parsePostalCode(zipcode, country) || isDistrict(zipcode)
      ? []
      : fault("zipcode_invalid", `delivery_zipcodes.${index}.zipcode`, {
          index,
          country,
          given: JSON.stringify(zipcode),
        }),
  );
}

function limitProblems({ cart_limit_policy: policy }: Store): Fault[] {
  return (policy?.cart_limit_rules ?? []).flatMap((rule, index) => {
    const path = `cart_limit_policy.cart_limit_rules.${index}`;
    if (rule.rule_type === "product")
      return rule.product_types.length > 0
        ? []
        : fault("limit_without_types", `${path}.product_types`, { index });
    return UNITS[rule.limit_unit].measure === "weight"
      ? []
      : fault("limit_not_a_weight", `${path}.limit_unit`, { index });
  });
}

function agreementProblems({ checkout_agreement_versions: agreements }: Store): Fault[] {
  // One agreement may be listed once for each mode.
  const keys = new Set(agreements.map(({ id, reservation_mode }) => `${id} ${reservation_mode}`));
  return keys.size < agreements.length
    ? [fault("agreement_ids_repeated", "checkout_agreement_versions")]
    : [];
}

function specialDayProblems({ special_hours: days }: Store): Fault[] {
  return days.flatMap(({ date, closed, from, to }, index) => {
    if (days.findIndex((it) => it.date === date) < index)
      return fault("special_day_twice", `special_hours.${index}.date`);
    return closed || (from && to) ? [] : fault("special_day_vague", `special_hours.${index}.from`);
  });
}
