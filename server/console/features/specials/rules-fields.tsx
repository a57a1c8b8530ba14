import type { ReactElement } from "react";
import type { Rules, Selector } from "../../../../core/model/special.ts";
import { type Options, SelectField } from "../../ui/fields.tsx";
import { plural } from "../../ui/format.ts";
import { ChecksField, ListField } from "../../ui/list-fields.tsx";
import { at, type Binding } from "../../ui/use-form.ts";
import { Disclosure } from "../common/disclosure.tsx";
import { SeveralOf } from "../common/several-of.tsx";
import { KIND_NAMES, optionsOf, WEIGHT_OPTIONS } from "../common/words.ts";
import { ChosenProducts } from "../products/chosen-products.tsx";
import { type MenuWords, useMenuWords } from "../products/menu-words.ts";
import { NO_SELECTION } from "./draft.ts";

const SCOPES = [
  { value: false, label: "The whole menu" },
  { value: true, label: "Only some products" },
];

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
