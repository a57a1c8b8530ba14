import type { Rules, Selector } from "../model/special.ts";
import type { Item } from "./types.ts";

export function coversItem({ includes, excludes }: Rules, item: Item): boolean {
  const selects = (selector: Selector): boolean => selectsItem(selector, item);
  return (includes.length === 0 || includes.some(selects)) && !excludes.some(selects);
}

function selectsItem(selector: Selector, { product, weight }: Item): boolean {
  return (
    allows(selector.weights, weight) &&
    allows(selector.kinds, product.kind) &&
    allowsName(selector.brands, product.brand) &&
    allowsName(selector.root_subtypes, product.root_subtype) &&
    allows(selector.product_ids, product.id)
  );
}

function allows<T>(list: readonly T[], value: T): boolean {
  return list.length === 0 || list.includes(value);
}

function allowsName(list: readonly string[], name: string | null): boolean {
  return list.length === 0 || list.some((entry) => entry.toLowerCase() === name?.toLowerCase());
}

export function linesUnder(rules: Rules, lines: readonly Item[]): boolean[] {
  return lines.map((line) => coversItem(rules, line));
}
