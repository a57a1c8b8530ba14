import * as v from "valibot";
import { BadValue, quote } from "../refusal.ts";
import { conform } from "./conform.ts";

const TYPE_NAMES: Record<string, string> = {
  string: "text",
  number: "a number",
  boolean: "true or false",
  object: "an object",
  record: "an object",
  integer: "a whole number",
  safe_integer: "a whole number",
  finite: "a number",
};

/** Reads a value from a file through a schema of the model, or throws a `BadValue` that calls it `name`. */
export function parseValue<S extends v.GenericSchema>(
  schema: S,
  value: unknown,
  name = "",
): v.InferOutput<S> {
  const result = v.safeParse(schema, conform(schema, value), { abortPipeEarly: true });
  if (result.success) return result.output;
  const problems = result.issues.slice(0, 5).map((issue) => explain(issue, name));
  throw new BadValue(problems.join(" "));
}

/** One sentence that names the field, what it must be and what it was. */
export function explain(issue: v.BaseIssue<unknown>, name = ""): string {
  const steps = (issue.path ?? []).map(({ key }) => (typeof key === "number" ? `[${key}]` : `.${key}`));
  const field = `${name}${steps.join("")}`.replace(/^\./, "");
  if (issue.input === undefined) return `${field} is missing.`;
  return `${field} ${requirement(issue)}, but is ${quote(issue.input)}.`;
}

function requirement(issue: v.BaseIssue<unknown>): string {
  if (issue.message.startsWith("Must ")) return `m${issue.message.slice(1)}`;
  switch (issue.type) {
    case "min_value":
      return `must be at least ${issue.requirement}`;
    case "max_value":
      return `must be at most ${issue.requirement}`;
    case "max_length":
      return `must be at most ${issue.requirement} characters long`;
    case "picklist":
      return `must be one of ${issue.expected?.replace(/[()"]/g, "").replaceAll(" | ", ", ")}`;
    default:
      return `must be ${TYPE_NAMES[issue.type] ?? issue.expected ?? `a valid ${issue.type}`}`;
  }
}
