import { type ReactElement, useState } from "react";
import { useAccount } from "../../api/session.ts";
import { type FieldProps, SwitchField, TextField } from "../../ui/fields.tsx";
import { ChecksField } from "../../ui/list-fields.tsx";
import type { Binding } from "../../ui/use-form.ts";

interface WordsProps<T> extends FieldProps, Binding<T[]> {
  read: (word: string) => T;
  pattern: string;
}

/** A short list on one line, with commas, semicolons or spaces between its items. */
export function WordsField<T>({ value, onChange, read, ...field }: WordsProps<T>): ReactElement {
  const [typed, setTyped] = useState("");
  const itemsOf = (text: string): T[] => (text.match(/[^\s,;]+/g) ?? []).map(read);
  return (
    <TextField
      {...field}
      hasLines
      value={itemsOf(typed).join() === value.join() ? typed : value.join(", ")}
      onChange={(text) => {
        setTyped(text);
        onChange(itemsOf(text));
      }}
    />
  );
}

export function StatesField(props: FieldProps & Binding<string[]>): ReactElement {
  return (
    <WordsField {...props} read={(word) => word.toUpperCase()} pattern="[\s,;]*([A-Za-z]{2}([\s,;]+|$))*" />
  );
}

export function StoresField(props: FieldProps & Binding<number[]>): ReactElement {
  const options = useAccount().stores.map(({ id, name }) => ({ value: id, label: name }));
  return <ChecksField {...props} options={options} />;
}

/** A feature that every store has, or only the chosen ones. */
export function GateField({ label, ...gate }: FieldProps & Binding<number[] | null>): ReactElement {
  return (
    <>
      <SwitchField
        label={`${label} for every store`}
        value={gate.value === null}
        onChange={(isForAll) => gate.onChange(isForAll ? null : [])}
      />
      {gate.value && <StoresField {...gate} label={`${label} only for`} value={gate.value} />}
    </>
  );
}
