import * as v from "valibot";
import { WEIGHTS } from "../../core/model/weights.ts";

export const WholeNumber = v.pipe(
  v.union([v.number(), v.pipe(v.string(), v.digits())], "Must be a whole number from 1"),
  v.transform(Number),
  v.safeInteger("Must be a whole number from 1"),
  v.minValue(1, "Must be a whole number from 1"),
);

export const BagItem = v.object({
  productId: WholeNumber,
  priceId: v.nullish(v.picklist(WEIGHTS, `Must be one of ${WEIGHTS.join(", ")}`)),
  count: v.nullish(WholeNumber),
});

export function refuse(code: string, message: string): never {
  throw Object.assign(new Error(message), { code });
}

export function read<Schema extends v.GenericSchema>(schema: Schema, input: unknown): v.InferOutput<Schema> {
  const { success, output, issues } = v.safeParse(schema, input, { abortEarly: true });
  if (success) return output;
  const [issue] = issues;
  const problem = issue.input === undefined ? "Is required" : issue.message;
  return refuse("invalid_command", [v.getDotPath(issue), problem].filter(Boolean).join(": "));
}
