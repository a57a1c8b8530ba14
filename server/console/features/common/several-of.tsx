import type { ReactElement } from "react";
import { Button } from "../../ui/button.tsx";
import { type Options, SelectField } from "../../ui/fields.tsx";
import type { Binding } from "../../ui/use-form.ts";

import "./common.css";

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

export function Chips<T extends string | number>({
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
