import * as v from "valibot";
import { Id, Label, WebAddress } from "../model/fields.ts";
import { toCents, toDollars } from "../model/money.ts";

/** Values whose form on the wire differs from their form in the model. */

/** The JSON Schema that OpenAPI gives for the steps of a pipe so far, since it cannot see into a transform. */
export function onTheWire<T>(wire: object): v.MetadataAction<T, { wire: object }> {
  return v.metadata({ wire });
}

const INSTANT = { type: "string", format: "date-time" };

export const MoneyOut = v.pipe(v.number(), v.description("Dollars"), v.transform(toDollars));

export const InstantOut = v.pipe(
  v.number(),
  v.transform((instant) => new Date(instant).toISOString()),
  onTheWire(INSTANT),
);

/** Paths and query strings carry numbers as text, and some clients send bodies that way too. */
export const NumberIn = v.pipe(
  v.union([v.number(), v.pipe(v.string(), v.decimal("Must be a number"))], "Must be a number"),
  v.transform(Number),
  v.finite(),
  onTheWire({ type: "number" }),
);

export const IdIn = v.pipe(NumberIn, Id);

export const MoneyIn = v.pipe(
  NumberIn,
  v.minValue(0),
  v.maxValue(10_000_000),
  v.description("Dollars"),
  v.transform(toCents),
);

export const InstantIn = v.pipe(
  v.string(),
  v.maxLength(40),
  v.regex(/^\d{4}-\d\d-\d\dT.+(Z|[+-]\d\d:?\d\d)$/, "Must be an ISO instant"),
  v.transform(Date.parse),
  v.number("Must be an ISO instant"),
  onTheWire(INSTANT),
);

/** Any text may be looked up, so that a wrong id and a missing record get the same 404. */
export const SecretId = v.pipe(Label, v.nonEmpty("Must not be empty"));

/** One that the server itself will call. */
export const CallableAddress = v.pipe(
  WebAddress,
  v.check((url) => URL.canParse(url), "Must be a full http(s) address"),
);

/** The pages of a list that shoppers browse. */
export const gridPaging = {
  page: v.optional(IdIn, 1),
  per_page: v.optional(v.pipe(IdIn, v.maxValue(100)), 24),
};

/** A list would otherwise pass for an object whose fields are all left out. */
export function notAList<S extends v.GenericSchema>(
  schema: S,
): v.GenericSchema<v.InferInput<S>, v.InferOutput<S>> {
  return v.pipe(
    v.custom<v.InferInput<S>>((value) => !Array.isArray(value), "Must be an object"),
    schema,
  );
}

/** A query key that may repeat: `kind=vape&kind=edible`. */
export function repeatable<In extends string | number, T>(
  item: v.GenericSchema<In, T>,
  most = 50,
): v.OptionalSchema<v.GenericSchema<string | string[], T[]>, () => never[]> {
  const list = v.pipe(
    v.union([v.string(), v.array(v.string())]),
    v.transform((value): unknown[] => [value].flat()),
    onTheWire({ type: "array" }),
    v.maxLength(most),
    v.array(item),
  );
  return v.optional(list, () => []);
}
