import { useState } from "react";
import type { Binding } from "../../ui/use-form.ts";

/** Edits a list as lines of text. The lines stay as typed until the list changes from outside. */
export function useTypedLines<T>(
  list: Binding<T[]>,
  read: (line: string) => T,
  write: (item: T) => string,
): Binding<string[]> {
  const [typed, setTyped] = useState<string[]>([]);
  const isAsTyped = JSON.stringify(typed.map(read)) === JSON.stringify(list.value);
  return {
    path: list.path,
    value: isAsTyped ? typed : list.value.map(write),
    onChange: (lines) => {
      setTyped(lines);
      list.onChange(lines.map(read));
    },
  };
}
