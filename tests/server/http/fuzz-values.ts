import * as v from "valibot";

/** Ordinary values and the ends of their ranges. A field gets those that its schema lets through to the handler. */
const CANDIDATES = [
  ...[
    0,
    1,
    2,
    0.01,
    0.5,
    -1,
    59,
    90,
    -180,
    100,
    1440,
    9_999_999,
    2 ** 31,
    Number.MAX_SAFE_INTEGER,
    true,
    false,
  ],
  ...[
    "",
    " ",
    "1",
    "0",
    "true",
    "a",
    "CO",
    "a-b",
    "/a",
    "__proto__",
    "%_\\",
    "<b>'\"",
    "🌿",
    "x".repeat(100),
  ],
  ...["0001-01-01", "2026-02-28", "9999-12-31", "02/29/2000", "00:00", "23:59", "2026-06-10T12:00:00Z"],
  ...["9999-12-31T23:59:59-23:59", "Pacific/Kiritimati", "80202", "#123456", "3035550142", "sam@example.com"],
  ...[
    "https://shop.invalid",
    "shop.invalid",
    "00000000-0000-4000-8000-000000000000",
    "{}",
    "a long password",
  ],
];

/** The schema that gives a value its shape, inside any `optional` or behind any check that comes first. */
function shapeOf(schema) {
  if (schema.wrapped) return shapeOf(schema.wrapped);
  const inner = schema.pipe?.slice(1).findLast(({ entries, item }) => entries ?? item);
  return inner ? shapeOf(inner) : schema;
}

/** The paths of a schema's fields, as deep as `example` has objects to put them in. */
export function fieldsIn(schema, example, path) {
  return Object.entries(shapeOf(schema).entries ?? {}).flatMap(([name, field]) => {
    const inner = example?.[name];
    const hasFields = inner?.constructor === Object && shapeOf(field).entries;
    return hasFields ? fieldsIn(field, inner, [...path, name]) : [{ path: [...path, name], schema: field }];
  });
}

/** A value of the schema's shape, with every optional field filled. `pick` chooses from a list. */
export function valueFor(schema, pick) {
  const { entries, item, options, key, value, literal } = shapeOf(schema);
  if (entries)
    return Object.fromEntries(Object.entries(entries).map(([name, field]) => [name, valueFor(field, pick)]));
  if (item) return Array.from({ length: pick([1, 1, 3]) }, () => valueFor(item, pick));
  if (key && value) return { [valueFor(key, pick)]: valueFor(value, pick) };
  if (options?.every((option) => !option.kind || option.entries)) {
    const option = pick(options);
    return option.kind ? valueFor(option, pick) : option;
  }
  return literal ?? pick(CANDIDATES.filter((candidate) => v.is(schema, candidate)));
}
