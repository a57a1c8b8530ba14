import type { ReactElement } from "react";
import type { CartLimitPolicy, CartLimitRule } from "../../../../core/model/cart-limit.ts";
import { LIMIT_PRESETS, productRule } from "../../../../core/rules/limit-presets.ts";
import { useShop } from "../../api/session.ts";
import { SelectField } from "../../ui/fields.tsx";
import { ListField } from "../../ui/list-fields.tsx";
import { Card } from "../../ui/page.tsx";
import { Notice } from "../../ui/states.tsx";
import { at } from "../../ui/use-form.ts";
import { filled } from "../common/bindings.ts";
import { LimitRuleFields } from "./limit-rule-fields.tsx";
import type { StoreForm } from "./store-form.ts";

const NO_LIMITS: CartLimitPolicy = { id: null, name: null, cart_limit_rules: [] };

function newRule(): CartLimitRule {
  return productRule("Flower", 1, "oz", ["flower", "pre-roll"]);
}

function sameRules(one: CartLimitPolicy | null, other: CartLimitPolicy | null): boolean {
  return JSON.stringify(one?.cart_limit_rules) === JSON.stringify(other?.cart_limit_rules);
}

export function LimitFields({ form }: StoreForm): ReactElement {
  const { store } = useShop();
  const policy = filled(form.field("cart_limit_policy"), NO_LIMITS);
  const hasRules = policy.value.cart_limit_rules.length > 0;
  const preset = LIMIT_PRESETS.find((it) => sameRules(it.policy, policy.value));
  const place = store.country_code === "CA" ? "Canada" : store.state;
  const choices = [
    ...LIMIT_PRESETS.toSorted((a, b) => Number(b.place === place) - Number(a.place === place)).map((it) => ({
      value: it.place,
      label: `${it.name}, adult use${it.place === place ? " (your area)" : ""}`,
      policy: it.policy,
    })),
    { value: "own", label: "My own limits", policy: { ...NO_LIMITS, cart_limit_rules: [newRule()] } },
    { value: "none", label: "No limits", policy: NO_LIMITS },
  ];
  const chosen = preset?.place ?? (hasRules ? "own" : form.value.cart_limit_policy && "none");
  return (
    <>
      <SelectField
        label="Start from"
        hint="A bag that is over a limit cannot be ordered. Limits cover one order, not a shopper's whole day."
        options={choices}
        value={chosen}
        onChange={(next) => policy.onChange(choices.find((it) => it.value === next)?.policy ?? NO_LIMITS)}
      />
      {preset && (
        <Notice tone="warning">
          <strong>{preset.summary}.</strong> This is a starting point taken from {preset.source}. The law may
          have changed since.
        </Notice>
      )}
      {hasRules && (
        <ListField label="Limits" noun="limit" blank={newRule} {...at(policy, "cart_limit_rules")}>
          {(rule) => <LimitRuleFields rule={rule} />}
        </ListField>
      )}
      {hasRules && !sameRules(policy.value, store.cart_limit_policy) && (
        <div className="checks" key={preset?.place}>
          <label>
            <input type="checkbox" required />I have checked these limits against the law where I sell
          </label>
        </div>
      )}
    </>
  );
}

export function LimitSection({ form }: StoreForm): ReactElement {
  return (
    <Card>
      <LimitFields form={form} />
    </Card>
  );
}
