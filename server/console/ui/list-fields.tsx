import { type ReactElement, type ReactNode, useState } from "react";
import { Button } from "./button.tsx";
import { type FieldProps, type Options, TextField } from "./fields.tsx";
import { useProblem } from "./form.tsx";
import { at, type Binding } from "./use-form.ts";

/** A legend, hint and refusal around several controls. */
export function FieldGroup(props: FieldProps & { children: ReactNode }): ReactElement {
  const problem = useProblem(props.path);
  return (
    <fieldset className="field-group" aria-invalid={problem ? true : undefined} tabIndex={-1}>
      <legend className={props.hideLabel ? "unseen" : undefined}>{props.label}</legend>
      {props.hint && <p className="hint">{props.hint}</p>}
      {props.children}
      {problem && <p className="problem">{problem}</p>}
    </fieldset>
  );
}

interface ListProps<T> extends FieldProps, Binding<T[]> {
  /** What one row is, in lower case: the buttons say "Add tax" and "Remove tax 2". */
  noun: string;
  blank: () => NoInfer<T>;
  children: (item: Binding<T>, index: number) => ReactNode;
}

/** Rows that can be added and removed. */
export function ListField<T>({ noun, blank, children, ...list }: ListProps<T>): ReactElement {
  const { value, onChange } = list;
  return (
    <FieldGroup {...list}>
      {value.map((_, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: rows have no identity but their place
        <div key={index} className="list-row">
          <div className="fields">{children(at(list, index), index)}</div>
          <Button
            look="quiet"
            icon="trash"
            aria-label={`Remove ${noun} ${index + 1}`}
            onClick={() => onChange(value.toSpliced(index, 1))}
          />
        </div>
      ))}
      <div>
        <Button icon="add" onClick={() => onChange([...value, blank()])}>
          Add {noun}
        </Button>
      </div>
    </FieldGroup>
  );
}

/** Short texts, typed or pasted one to a line. */
export function LinesField(props: FieldProps & Binding<string[]> & { placeholder?: string }): ReactElement {
  const { value, onChange, ...field } = props;
  const [typed, setTyped] = useState("");
  const linesOf = (text: string): string[] => text.split("\n").flatMap((line) => line.trim() || []);
  const text = linesOf(typed).join("\n") === value.join("\n") ? typed : value.join("\n");
  return (
    <TextField
      hint="One to a line."
      {...field}
      hasLines
      rows={Math.min(8, Math.max(3, value.length + 1))}
      value={text}
      onChange={(next) => {
        setTyped(next);
        onChange(linesOf(next));
      }}
    />
  );
}

/** Any number of the options. */
export function ChecksField<T>(
  props: FieldProps & Binding<T[]> & { options: Options<NoInfer<T>> },
): ReactElement {
  const { value, onChange, options, ...field } = props;
  const toggle = (item: T): void =>
    onChange(value.includes(item) ? value.filter((other) => other !== item) : [...value, item]);
  const hasLongLabels = options.some(({ label }) => label.length > 16);
  return (
    <FieldGroup {...field}>
      <div className={hasLongLabels ? "checks columns" : "checks"}>
        {options.map((option) => (
          <label key={String(option.value)}>
            <input
              type="checkbox"
              checked={value.includes(option.value)}
              onChange={() => toggle(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
    </FieldGroup>
  );
}
