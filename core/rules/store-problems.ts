import type { Store } from "../model/store.ts";
import { UNITS } from "./limit-amounts.ts";
import { parsePostalCode, postalKey } from "./postal-codes.ts";

/** Settings that fit the schema but could never do what their author meant. Refuse a store that has any. */
export function storeProblems(store: Store): string[] {
  return [...zipcodeProblems(store), ...limitProblems(store), ...agreementProblems(store)];
}

function zipcodeProblems({ delivery_zipcodes: areas, country_code: country }: Store): string[] {
  const isDistrict = (code: string): boolean => country === "CA" && /^[A-Z]\d[A-Z]$/.test(postalKey(code));
  const expected = country === "CA" ? "a postal code or its first three characters" : "a five-digit zip code";
  return areas.flatMap(({ zipcode }, index) =>
    parsePostalCode(zipcode, country) || isDistrict(zipcode)
      ? []
      : `delivery_zipcodes[${index}] must be ${expected}, but is ${JSON.stringify(zipcode)}.`,
  );
}

function limitProblems({ cart_limit_policy: policy }: Store): string[] {
  return (policy?.cart_limit_rules ?? []).flatMap((rule, index) => {
    const name = `cart_limit_policy.cart_limit_rules[${index}]`;
    if (rule.rule_type === "product")
      return rule.product_types.length > 0 ? [] : `${name} must list its product_types.`;
    return UNITS[rule.limit_unit].measure === "weight"
      ? []
      : `${name} is an equivalency rule, so its unit must be g or oz.`;
  });
}

function agreementProblems({ checkout_agreement_versions: agreements }: Store): string[] {
  // One agreement may be listed once for each mode.
  const keys = new Set(agreements.map(({ id, reservation_mode }) => `${id} ${reservation_mode}`));
  return keys.size < agreements.length
    ? ["checkout_agreement_versions must each have an id of their own."]
    : [];
}
