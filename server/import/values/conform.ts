import type * as v from "valibot";
import {
  entriesOf,
  fieldsOf,
  isAbsent,
  isObject,
  snakeCase,
  spelling,
  textOf,
  vocabulary,
} from "./fields.ts";
import { toNumber } from "./numbers.ts";

/** The parts of a valibot schema that say what it expects. */
interface Expectation extends v.GenericSchema {
  wrapped?: Expectation;
  entries?: Record<string, Expectation>;
  item?: Expectation;
  value?: Expectation;
  options?: readonly unknown[];
}

const yesOrNo = vocabulary([
  ...["true", "t", "yes", "y", "1"].map((word) => [word, true] as const),
  ...["false", "f", "no", "n", "0"].map((word) => [word, false] as const),
]);

/**
 * Rewrites a value from a file into the types that a schema expects: "12" as 12, "Yes" as true, "Monday" as
 * "monday", null as missing. It follows the schema, so a field added to the model needs no code here.
 * What it cannot rewrite it leaves for the schema to refuse.
 */
export function conform(schema: Expectation, value: unknown): unknown {
  if (isAbsent(value)) return undefined;
  const { wrapped, entries, item, value: recordValue, options } = schema;
  if (wrapped) return conform(wrapped, value);
  if (item) return entriesOf(value).map((entry) => conform(item, entry));
  if (entries && isObject(value)) return conformObject(entries, value);
  if (recordValue && isObject(value)) {
    const present = Object.entries(value).filter(([, entry]) => !isAbsent(entry));
    return Object.fromEntries(present.map(([key, entry]) => [key, conform(recordValue, entry)]));
  }
  // Valibot takes a list for an object with no fields, which would quietly give the defaults.
  if ((entries || recordValue) && Array.isArray(value)) return value.length > 0 ? "a list" : undefined;
  if (typeof value === "object") return value;

  switch (schema.type) {
    case "string":
      return typeof value === "boolean" ? value : textOf(value);
    case "number":
      return toNumber(value);
    case "boolean":
      return yesOrNo(String(value)) ?? value;
    case "picklist":
      if (options?.includes(value)) return value;
      return options?.find((option) => spelling(String(option)) === spelling(String(value))) ?? value;
    default:
      return value;
  }
}

function conformObject(entries: Record<string, Expectation>, value: unknown): Record<string, unknown> {
  const fields = fieldsOf(value);
  const conformed: Record<string, unknown> = {};
  for (const [name, schema] of Object.entries(entries)) {
    const field = conform(schema, fields[snakeCase(name)]);
    if (field !== undefined) conformed[name] = field;
  }
  return conformed;
}
