import type { ReactElement } from "react";
import type { CartLimitRule, LimitUnit } from "../../../../core/model/cart-limit.ts";
import { OptionalTextField, SelectField } from "../../ui/fields.tsx";
import { ListField } from "../../ui/list-fields.tsx";
import { NumberField } from "../../ui/number-fields.tsx";
import { at, type Binding } from "../../ui/use-form.ts";
import { Disclosure } from "../common/disclosure.tsx";
import { capitalized, dotted, KIND_NAMES, optionsOf } from "../common/words.ts";

type Covered = CartLimitRule["product_types"][number];

const UNIT_NAMES: Record<LimitUnit, string> = {
  g: "g",
  oz: "oz",
  mg: "mg of THC",
  ml: "ml",
  fl_oz: "fl oz",
  each: "items",
};

const COUNTING = optionsOf({ product: "By their own amount", equivalency: "As their equal in flower" });

export function LimitRuleFields({ rule }: { rule: Binding<CartLimitRule> }): ReactElement {
  const { rule_type, limit_value, limit_unit, product_group_name, product_types } = rule.value;
  const isPool = rule_type === "equivalency";
  const kinds = [...new Set(product_types.map((it) => KIND_NAMES[it.product_type].toLowerCase()))];
  return (
    <Disclosure
      title={`${capitalized(product_group_name ?? "limit")}: ${limit_value} ${UNIT_NAMES[limit_unit]}`}
      note={kinds.join(", ")}
    >
      <div className="fields">
        <OptionalTextField label="Name that shoppers see" {...at(rule, "product_group_name")} />
        <NumberField label="At most" {...at(rule, "limit_value")} />
        <SelectField
          label="Unit"
          options={optionsOf(UNIT_NAMES).filter(({ value }) => !isPool || value === "g" || value === "oz")}
          {...at(rule, "limit_unit")}
        />
      </div>
      <SelectField label="How products are counted" options={COUNTING} {...at(rule, "rule_type")} />
      <ListField
        label="Products that count"
        noun="category"
        blank={(): Covered => ({ product_type: "flower", product_subtype: null, per_gram: null })}
        {...at(rule, "product_types")}
      >
        {(covered) => (
          <Disclosure
            title={KIND_NAMES[covered.value.product_type]}
            note={coveredLine(covered.value, isPool)}
          >
            <div className="fields">
              <SelectField
                label="Category"
                options={optionsOf(KIND_NAMES)}
                {...at(covered, "product_type")}
              />
              <OptionalTextField label="Subcategory" placeholder="Any" {...at(covered, "product_subtype")} />
              {isPool && <PerGramFields {...at(covered, "per_gram")} />}
            </div>
          </Disclosure>
        )}
      </ListField>
    </Disclosure>
  );
}

function coveredLine({ product_subtype, per_gram }: Covered, isPool: boolean): string {
  return dotted(
    product_subtype,
    isPool && per_gram && `${rounded(per_gram.value)} ${UNIT_NAMES[per_gram.unit]} counts as 1 g`,
  );
}

/** For show only: a preset's ratios have many digits, and keep them until they are edited. */
function rounded(amount: number): number {
  return Number(amount.toPrecision(5));
}

function PerGramFields({ value, onChange, path }: Binding<Covered["per_gram"]>): ReactElement {
  return (
    <>
      <NumberField
        label="Equal to 1 g of flower"
        placeholder="Its own weight"
        optional
        path={`${path}.value`}
        value={value && rounded(value.value)}
        onChange={(amount) => onChange(amount === null ? null : { unit: "g", ...value, value: amount })}
      />
      {value && (
        <SelectField
          label="Measured in"
          options={optionsOf(UNIT_NAMES)}
          value={value.unit}
          onChange={(unit) => onChange({ ...value, unit })}
        />
      )}
    </>
  );
}
