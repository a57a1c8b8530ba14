import { type ComponentProps, type ReactElement, type ReactNode, useId } from "react";
import { useProblem } from "./form.tsx";

export interface FieldProps {
  label: string;
  hint?: ReactNode;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  path?: string;
  /** What is wrong with it, where that is known before it is saved. */
  problem?: string | undefined;
  /** The value is a list, with an item on each line. */
  hasLines?: boolean;
}

interface ControlProps {
  id: string;
  "aria-invalid": true | undefined;
  "aria-describedby": string | undefined;
}

/** A label, hint and refusal around any control. */
export function Field(props: FieldProps & { children: (control: ControlProps) => ReactNode }): ReactElement {
  const { label, hint, hideLabel, path, children } = props;
  const id = useId();
  const problem = useProblem(path, props.hasLines) ?? props.problem;
  const note = problem ?? hint;
  return (
    <div className="field">
      <label htmlFor={id} className={hideLabel ? "unseen" : undefined}>
        {label}
      </label>
      {children({
        id,
        "aria-invalid": problem ? true : undefined,
        "aria-describedby": note ? `${id}-note` : undefined,
      })}
      {note && (
        <p id={`${id}-note`} className={problem ? "problem" : "hint"}>
          {note}
        </p>
      )}
    </div>
  );
}

interface TextProps extends FieldProps, Omit<ComponentProps<"input">, "value" | "onChange"> {
  value: string | null | undefined;
  onChange: (value: string) => void;
  /** Makes it a box of this many lines. */
  rows?: number;
}

export function TextField(props: TextProps): ReactElement {
  const { label, hint, hideLabel, path, problem, hasLines, value, onChange, rows, ...rest } = props;
  const Control = (rows ? "textarea" : "input") as "input";
  return (
    <Field {...{ label, hint, hideLabel, path, problem, hasLines }}>
      {(control) => (
        <Control
          {...{ ...control, rows, ...rest }}
          value={value ?? ""}
          onChange={(event) => onChange(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}

/** Gives null when it is empty. */
export function OptionalTextField(
  props: Omit<TextProps, "onChange"> & { onChange: (value: string | null) => void },
): ReactElement {
  return <TextField {...props} onChange={(text) => props.onChange(text || null)} />;
}

export type Options<T> = readonly { value: T; label: string }[];

interface SelectProps<T> extends FieldProps {
  value: T;
  onChange: (value: T) => void;
  options: Options<NoInfer<T>>;
  disabled?: boolean;
}

/** Values may be of any type, null too. */
export function SelectField<T>({
  value,
  onChange,
  options,
  disabled,
  ...field
}: SelectProps<T>): ReactElement {
  const chosen = options.findIndex((option) => option.value === value);
  return (
    <Field {...field}>
      {(control) => (
        <select
          {...control}
          required
          disabled={disabled}
          value={chosen < 0 ? "" : chosen}
          onChange={(event) => {
            const option = options[Number(event.currentTarget.value)];
            if (option) onChange(option.value);
          }}
        >
          {chosen < 0 && (
            <option value="" disabled>
              Choose…
            </option>
          )}
          {options.map((option, index) => (
            <option key={String(option.value)} value={index}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

interface SwitchProps extends FieldProps {
  value: boolean | null | undefined;
  onChange: (value: boolean) => void;
  disabled?: boolean;
}

export function SwitchField({ value, onChange, disabled, ...field }: SwitchProps): ReactElement {
  return (
    <div className="switch">
      <Field {...field}>
        {(control) => (
          <input
            {...control}
            type="checkbox"
            role="switch"
            aria-checked={Boolean(value)}
            checked={Boolean(value)}
            disabled={disabled}
            onChange={(event) => onChange(event.currentTarget.checked)}
          />
        )}
      </Field>
    </div>
  );
}
