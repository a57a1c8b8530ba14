import { type ReactElement, useState } from "react";
import type { Dollars } from "../../../core/model/money.ts";
import { Field, type FieldProps } from "./fields.tsx";

interface NumberProps<N> extends FieldProps {
  min?: number;
  max?: number;
  /** 1 for whole numbers. */
  step?: number | "any";
  prefix?: string;
  /** Such as "%" or "minutes". */
  unit?: string;
  placeholder?: string;
  disabled?: boolean;
  value: N | null | undefined;
}

/** An `optional` field gives null when it is empty. Any other must be filled in. */
type Changes<N> =
  | { optional: true; onChange: (value: N | null) => void }
  | { optional?: false; onChange: (value: N) => void };

export function NumberField(props: NumberProps<number> & Changes<number>): ReactElement {
  const { label, hint, hideLabel, path, value, prefix, unit, min = 0, max, step = "any" } = props;
  // What was typed stays as typed, "1.0" or nothing, until the value changes from outside.
  const [typed, setTyped] = useState<{ text: string; value: number | null } | null>(null);
  const shown = prefix === "$" ? value?.toFixed(2) : value;
  const type = (text: string): void => {
    const number = text === "" ? null : Number(text);
    setTyped({ text, value: props.optional ? number : (number ?? value ?? null) });
    if (props.optional) props.onChange(number);
    else if (number !== null) props.onChange(number);
  };
  return (
    <Field {...{ label, hint, hideLabel, path }}>
      {(control) => (
        <div className="affixed">
          {prefix && <span>{prefix}</span>}
          <input
            {...{ ...control, min, max, step }}
            type="number"
            inputMode={min < 0 ? undefined : "decimal"}
            required={!props.optional}
            placeholder={props.placeholder}
            disabled={props.disabled}
            value={typed && typed.value === (value ?? null) ? typed.text : (shown ?? "")}
            onChange={(event) => type(event.currentTarget.value)}
          />
          {unit && <span>{unit}</span>}
        </div>
      )}
    </Field>
  );
}

export function MoneyField(props: NumberProps<number> & Changes<Dollars>): ReactElement {
  return <NumberField prefix="$" step={0.01} {...(props as NumberProps<number> & Changes<number>)} />;
}
