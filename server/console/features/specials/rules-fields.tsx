import { type ReactElement, useState } from "react";
import type { Rules, Selector } from "../../../../core/model/special.ts";
import { useShop } from "../../api/session.ts";
import { useQuery } from "../../api/use-query.ts";
import { Button } from "../../ui/button.tsx";
import { type Options, SelectField } from "../../ui/fields.tsx";
import { plural } from "../../ui/format.ts";
import { ChecksField, ListField } from "../../ui/list-fields.tsx";
import { at, type Binding } from "../../ui/use-form.ts";
import { Disclosure } from "../common/disclosure.tsx";
import { KIND_NAMES, optionsOf, WEIGHT_OPTIONS } from "../common/words.ts";
import { type MenuWords, useMenuWords } from "../products/menu-words.ts";
import { ProductPicker } from "../products/product-picker.tsx";
import { NO_SELECTION } from "./draft.ts";

const SCOPES = [
  { value: false, label: "The whole menu" },
  { value: true, label: "Only some products" },
];

/** The most ids that one call looks up. */
const NAMES_LOADED = 50;

export function RulesFields({ label, ...rules }: Binding<Rules> & { label: string }): ReactElement {
  const words = useMenuWords();
  const { includes, excludes } = rules.value;
  const groups = (side: keyof Rules, title: string): ReactElement => (
    <ListField
      label={title}
      hideLabel
      noun={side === "includes" ? "group" : "exception"}
      blank={() => NO_SELECTION}
      {...at(rules, side)}
    >
      {(selector) => <SelectorFields selector={selector} words={words} />}
    </ListField>
  );
  return (
    <>
      <SelectField
        label={label}
        hint={includes.length > 0 && "A product must fit everything that is chosen in one group."}
        options={SCOPES}
        value={includes.length > 0}
        onChange={(isSome) => at(rules, "includes").onChange(isSome ? [NO_SELECTION] : [])}
      />
      {includes.length > 0 && groups("includes", "Groups of products")}
      <Disclosure
        title="Except"
        note={excludes.length > 0 ? plural(excludes.length, "exception") : "Nothing"}
      >
        {groups("excludes", "Products that are left out")}
      </Disclosure>
    </>
  );
}

function SelectorFields({
  selector,
  words,
}: {
  selector: Binding<Selector>;
  words: MenuWords;
}): ReactElement {
  const named = (list: string[]): Options<string> => list.map((value) => ({ value, label: value }));
  return (
    <div className="stack inset">
      <ChecksField label="Categories" options={optionsOf(KIND_NAMES)} {...at(selector, "kinds")} />
      <div className="fields">
        <SeveralOf label="Brands" options={named(words.brands)} {...at(selector, "brands")} />
        <SeveralOf
          label="Subcategories"
          options={named(words.root_subtypes)}
          {...at(selector, "root_subtypes")}
        />
        <SeveralOf label="Weights" options={WEIGHT_OPTIONS} {...at(selector, "weights")} />
      </div>
      <ChosenProducts {...at(selector, "product_ids")} />
    </div>
  );
}

export function SeveralOf<T extends string>(
  props: Binding<T[]> & { label: string; options: Options<NoInfer<T>> },
): ReactElement {
  const { label, options, value, onChange } = props;
  const rest = options.filter((option) => !value.includes(option.value));
  return (
    <div className="field">
      <SelectField<T | null>
        label={label}
        options={[{ value: null, label: value.length > 0 ? "Add another…" : "Any" }, ...rest]}
        value={null}
        onChange={(item) => item && onChange([...value, item])}
      />
      <Chips
        value={value}
        onChange={onChange}
        nameOf={(item) => options.find((it) => it.value === item)?.label ?? item}
      />
    </div>
  );
}

export function ChosenProducts({ value, onChange }: Binding<number[]>): ReactElement {
  const { params } = useShop();
  const [picked, setPicked] = useState<{ id: number; name: string }[]>([]);
  const { data } = useQuery(
    "GET /staff/stores/:store_id/products",
    { params, query: { id: value.slice(0, NAMES_LOADED).map(String) } },
    { skip: value.length === 0, keep: true, once: true },
  );
  const known = [...picked, ...(data?.products ?? [])];
  return (
    <div className="field">
      <ProductPicker
        label="Particular products"
        onPick={(product) => {
          setPicked([...picked, product]);
          onChange([...new Set([...value, product.id])]);
        }}
      />
      <Chips
        value={value}
        onChange={onChange}
        nameOf={(id) => known.find((it) => it.id === id)?.name ?? `Product ${id}`}
      />
    </div>
  );
}

function Chips<T extends string | number>({
  value,
  onChange,
  nameOf,
}: Binding<T[]> & { nameOf: (item: T) => string }): ReactElement | null {
  if (value.length === 0) return null;
  return (
    <ul className="chips">
      {value.map((item) => (
        <li key={item}>
          {nameOf(item)}
          <Button
            look="quiet"
            icon="cross"
            aria-label={`Remove ${nameOf(item)}`}
            onClick={() => onChange(value.filter((other) => other !== item))}
          />
        </li>
      ))}
    </ul>
  );
}
