import { type ReactElement, type ReactNode, useId } from "react";

interface ChoicesProps<Value extends string> {
  legend: string;
  hideLegend?: boolean;
  options: { value: Value; label: ReactNode; disabled?: boolean }[];
  value: Value | null;
  onChange: (value: Value) => void;
}

/** Radio buttons, drawn as tiles. */
export function Choices<Value extends string>(props: ChoicesProps<Value>): ReactElement {
  const name = useId();
  return (
    <fieldset>
      <legend className={props.hideLegend ? "unseen" : undefined}>{props.legend}</legend>
      <div className="choices">
        {props.options.map(({ value, label, disabled }) => (
          <label key={value} className="choice">
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              disabled={disabled}
              onChange={() => props.onChange(value)}
            />
            <span>{label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
