import { BadValue } from "../refusal.ts";
import { entriesOf, type Fields, fieldsOf, isObject } from "../values/fields.ts";

const SELECTOR_LISTS = ["product_ids", "brands", "kinds", "root_subtypes", "weights"];

/**
 * Brings the ways that files select products to the model's `rules`: as `rules`, as `includes` and
 * `excludes`, or as lists written straight into the condition. `others` names the fields beside them.
 */
export function readRules(holder: unknown, name: string, others: readonly string[] = []): Fields | undefined {
  const { rules, excluded_product_ids, ...rest } = fieldsOf(holder);
  const { includes, excludes, ...lists } = { ...rest, ...fieldsOf(rules) };
  if (hasEntries(rules) && !isObject(rules))
    throw new BadValue(`${name} must be an object with includes and excludes.`);
  for (const other of others) delete lists[other];

  const included = entriesOf(includes).flatMap((selector) => readSelector(selector, name));
  // Our own API gives a bundle's ids both ways.
  const named = included.flatMap(({ product_ids }) => entriesOf(product_ids));
  if (`${entriesOf(lists.included_product_ids)}` === `${named}`) delete lists.included_product_ids;
  const inline = readSelector(lists, name);
  if (inline.length > 0 && included.length > 0) throw selectsTwice(name);
  const excluded = [...entriesOf(excludes), { product_ids: excluded_product_ids }].flatMap((it) =>
    readSelector(it, name),
  );
  const selected = [...inline, ...included];
  return selected.length + excluded.length > 0 ? { includes: selected, excludes: excluded } : undefined;
}

export function selectsTwice(name: string): BadValue {
  return new BadValue(`${name} selects products in two ways. Keep one of them.`);
}

/** A condition that was dropped would widen the special, and the shop would pay for that. */
export function refuseUnknown(fields: Fields, known: readonly string[], name: string): void {
  const unknown = Object.keys(fields).find((key) => !known.includes(key) && hasEntries(fields[key]));
  if (unknown)
    throw new BadValue(`${name} has "${unknown}", which is not a condition that specials support.`);
}

export function refuseStrayLists(special: Fields): void {
  const lists = [...SELECTOR_LISTS, "included_product_ids", "excluded_product_ids", "includes", "excludes"];
  const stray = lists.find((list) => hasEntries(special[list]));
  if (stray) throw new BadValue(`"${stray}" belongs in rules.`);
}

function hasEntries(value: unknown): boolean {
  return value !== false && entriesOf(value).length > 0;
}

/** None for a selector with no lists, and one for each kind that brings a subtype of its own. */
function readSelector(selector: unknown, name: string): Fields[] {
  if (!isObject(selector)) throw new BadValue(`${name} must list objects such as {"brands": ["..."]}.`);
  const { included_product_ids, ...lists } = fieldsOf(selector);
  lists.product_ids = [...entriesOf(lists.product_ids), ...entriesOf(included_product_ids)];
  refuseUnknown(lists, SELECTOR_LISTS, name);
  if (!SELECTOR_LISTS.some((list) => hasEntries(lists[list]))) return [];

  const kinds = entriesOf(lists.kinds);
  if (!kinds.some(isObject)) return [lists];
  return kinds.map((entry) => {
    const fields = isObject(entry) ? fieldsOf(entry) : { kind: entry };
    refuseUnknown(fields, ["kind", "root_subtype"], name);
    return { ...lists, kinds: fields.kind, root_subtypes: fields.root_subtype ?? lists.root_subtypes };
  });
}
