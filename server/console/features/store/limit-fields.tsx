import type { ReactElement } from "react";
import type { CartLimitPolicy, CartLimitRule } from "../../../../core/model/cart-limit.ts";
import { servedTypes } from "../../../../core/model/customer-type.ts";
import { limitingPlace, placeRules } from "../../../../core/places/limit-policy.ts";
import type { Place } from "../../../../core/places/place.ts";
import { DRIED, productRule } from "../../../../core/rules/limit-builders.ts";
import { useShop } from "../../api/session.ts";
import { SelectField } from "../../ui/fields.tsx";
import { ListField } from "../../ui/list-fields.tsx";
import { Card } from "../../ui/page.tsx";
import { Notice } from "../../ui/states.tsx";
import { at } from "../../ui/use-form.ts";
import { filled } from "../common/bindings.ts";
import { Disclosure } from "../common/disclosure.tsx";
import { LimitRuleFields } from "./limit-rule-fields.tsx";
import { ruleNote, ruleTitle } from "./limit-words.ts";
import type { StoreForm } from "./store-form.ts";

const NO_LIMITS: CartLimitPolicy = { id: null, name: null, cart_limit_rules: [] };

function newRule(): CartLimitRule {
  return productRule("Flower", 1, "oz", DRIED);
}

export function LimitFields({ form }: StoreForm): ReactElement {
  const { store } = useShop();
  const field = form.field("cart_limit_policy");
  const place = limitingPlace(store);
  const lawful = place ? placeRules(place, servedTypes(store)) : [newRule()];
  const saved = store.cart_limit_policy?.cart_limit_rules.length ? store.cart_limit_policy : null;
  const choices = [
    ...(place ? [{ value: "place", label: `${place.name}'s limits`, policy: null }] : []),
    { value: "own", label: "My own limits", policy: saved ?? { ...NO_LIMITS, cart_limit_rules: lawful } },
    { value: "none", label: "No limits", policy: NO_LIMITS },
  ];
  const rules = field.value?.cart_limit_rules;
  const chosen = rules ? (rules.length > 0 ? "own" : "none") : place && "place";
  const isChanged = JSON.stringify(rules) !== JSON.stringify(store.cart_limit_policy?.cart_limit_rules);
  return (
    <>
      <SelectField
        label="Limits to apply"
        hint="Only orders placed through this store's menu are counted. Purchases at your counter or anywhere else are unseen, so your point of sale must still check."
        options={choices}
        value={chosen}
        onChange={(next) => field.onChange(choices.find((it) => it.value === next)?.policy ?? null)}
      />
      {!chosen && (
        <Notice tone="warning">
          {store.state ? `No limits are built in for ${store.state}.` : "This store has no state."} Until you
          choose, an order may be of any size.
        </Notice>
      )}
      {place && chosen === "place" && <PlaceLimits place={place} rules={lawful} />}
      {chosen === "own" && (
        <ListField
          label="Limits"
          noun="limit"
          blank={newRule}
          {...at(filled(field, NO_LIMITS), "cart_limit_rules")}
        >
          {(rule) => <LimitRuleFields rule={rule} />}
        </ListField>
      )}
      {rules && isChanged && (
        <div className="checks" key={chosen}>
          <label>
            <input type="checkbox" required />
            {chosen === "own"
              ? "I have checked these limits against the law where I sell"
              : "I understand that an order may be of any size"}
          </label>
        </div>
      )}
    </>
  );
}

function PlaceLimits({ place, rules }: { place: Place; rules: CartLimitRule[] }): ReactElement {
  return (
    <>
      <ul className="place-limits" aria-label={`${place.name}'s limits`}>
        {rules.map((rule) => (
          <li key={`${rule.customer_type} ${ruleTitle(rule)}`}>
            <strong>{ruleTitle(rule)}</strong>
            <span className="muted">{ruleNote(rule)}</span>
          </li>
        ))}
      </ul>
      <Notice>
        {place.limits.notes.join(" ")} Checked on {place.checked}, and updated when you upgrade. This is not
        legal advice.
      </Notice>
      <Disclosure title="Sources">
        <ul className="place-limits">
          {place.limits.sources.map((url) => (
            <li key={url}>
              <a href={url} target="_blank" rel="noreferrer">
                {url}
              </a>
            </li>
          ))}
        </ul>
      </Disclosure>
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
