import * as v from "valibot";

/** Building blocks of the stored records. Every optional field has a default, so old rows keep opening. */

export const MOST_LANGUAGES = 12;

export const Id = v.pipe(v.number(), v.safeInteger(), v.minValue(1));
export const Count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(1_000_000_000));
export const Quantity = v.pipe(v.number(), v.finite(), v.minValue(0));
export const Percent = v.pipe(v.number(), v.minValue(0), v.maxValue(100));
export const StoredCents = Count;
export const Latitude = v.pipe(v.number(), v.minValue(-90), v.maxValue(90));
export const Longitude = v.pipe(v.number(), v.minValue(-180), v.maxValue(180));

/** PostgreSQL cannot store a NUL character. */
export const PlainText = v.pipe(v.string(), v.regex(/^[^\0]*$/, "Must not contain a NUL character"));
export const Label = v.pipe(PlainText, v.maxLength(300));
export const Name = v.pipe(Label, v.nonEmpty("Must not be empty"));
export const LongText = v.pipe(PlainText, v.maxLength(20_000));
export const WebAddress = v.pipe(
  PlainText,
  v.maxLength(2000),
  v.regex(/^(https?:\/\/|\/(?![/\\]))\S+$/i, "Must be an http(s) address"),
);

export const FullAddress = v.pipe(WebAddress, v.regex(/^https?:/i, "Must be an http(s) address"));

/** A page that routes are added to. */
export const MenuAddress = v.pipe(
  FullAddress,
  v.check((text) => URL.canParse(text), "Must be an http(s) address"),
  v.regex(
    /^[^?#]*(\?([^#]*&)?[\w-]+=)?$/,
    "Must be a page's address with no # or query, or one that ends in ?coldframe=",
  ),
);

export const AnalyticsId = v.pipe(
  Label,
  v.trim(),
  v.toUpperCase(),
  v.regex(/^(G|GT|GTM)-[A-Z\d]{4,20}$/, "Must be an id such as G-ABC123DEF4 or GTM-ABC1234"),
);

export const CalendarDate = v.pipe(v.string(), v.isoDate("Must be a date as YYYY-MM-DD"));

export const AllowedOrigin = v.pipe(
  v.string(),
  v.regex(
    /^https?:\/\/(\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)*(:(\d{1,5}|\*))?$/,
    "Must be an origin such as https://shop.example or http://localhost:*",
  ),
);

export const LanguageCode = v.pipe(
  v.string(),
  v.regex(/^[a-z]{2,3}$/, "Must be a language's code, such as fr"),
);

export function byLanguage<S extends v.GenericSchema>(
  schema: S,
): v.OptionalSchema<
  v.GenericSchema<Record<string, v.InferInput<S>>, Record<string, v.InferOutput<S>>>,
  undefined
> {
  return v.optional(v.pipe(v.record(LanguageCode, schema), v.maxEntries(MOST_LANGUAGES)));
}

/** The schema of an amount of money: cents in storage, dollars in files and on the wire. */
export type MoneySchema = v.GenericSchema<unknown, number>;

export function orNull<S extends v.GenericSchema>(schema: S): v.NullishSchema<S, null> {
  return v.nullish(schema, null);
}

export function listOf<S extends v.GenericSchema>(
  schema: S,
): v.OptionalSchema<v.ArraySchema<S, undefined>, () => never[]> {
  return v.optional(v.array(schema), () => []);
}

export function flag(initial: boolean): v.OptionalSchema<v.BooleanSchema<undefined>, boolean> {
  return v.optional(v.boolean(), initial);
}

export function moneyOrZero<S extends MoneySchema>(money: S): v.OptionalSchema<S, v.InferInput<S> & number> {
  return v.optional(money, 0 as v.InferInput<S> & number);
}
