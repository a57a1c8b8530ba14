import type { LineChange } from "../../../core/contract/staff/order-changes.ts";
import type { Weight } from "../../../core/model/weights.ts";
import { HIGHEST_QUANTITY } from "../../../core/rules/quantity.ts";
import { ApiError } from "../../api-error.ts";
import type { EditChanges } from "../../db/stored/order-edits.ts";
import type { SoldLine } from "../../db/stored/orders.ts";
import { MAX_LINES } from "../carts/set-line.ts";
import type { Item } from "../stock/orders.ts";

export interface ItemKey {
  product_id: number;
  price_id: Weight;
}

export type Wanted = ItemKey & { count: number };

export function findItem<T extends ItemKey>(lines: readonly T[], key: ItemKey | null): T | undefined {
  return lines.find((line) => line.product_id === key?.product_id && line.price_id === key.price_id);
}

/** Leaves out the changes that change nothing. */
export function realChanges(lines: readonly SoldLine[], changes: readonly LineChange[]): LineChange[] {
  const named = changes.flatMap(({ from }) => from ?? []);
  for (const from of named) {
    const which = `Product ${from.product_id} as ${from.price_id}`;
    if (!findItem(lines, from)) throw new ApiError("edit_refused", `${which} is not in this order.`);
    if (findItem(named, from) !== from) throw new ApiError("edit_refused", `${which} is changed twice.`);
  }
  return changes.filter(({ from, to }) => {
    const line = findItem(lines, from);
    return line ? line !== findItem(lines, to) || line.count !== to?.count : to !== null;
  });
}

/** A substitute takes its line's place. One that the order has already adds to that line. */
export function changedLines(lines: readonly SoldLine[], changes: readonly LineChange[]): Wanted[] {
  const replaced = lines.map(
    (line) => changes.find(({ from }) => findItem(lines, from) === line) ?? { to: line },
  );
  const wanted: Wanted[] = [];
  for (const { to } of [...replaced, ...changes.filter(({ from }) => !from)]) {
    const same = findItem(wanted, to);
    if (same && to) same.count += to.count;
    else if (to) wanted.push({ product_id: to.product_id, price_id: to.price_id, count: to.count });
  }
  if (wanted.length === 0)
    throw new ApiError("edit_refused", "That leaves nothing. Cancel the order instead.");
  if (wanted.length > MAX_LINES || wanted.some(({ count }) => count > HIGHEST_QUANTITY)) {
    throw new ApiError(
      "edit_refused",
      `An order holds up to ${HIGHEST_QUANTITY} each of ${MAX_LINES} products.`,
    );
  }
  return wanted;
}

/** The changes with their names. Only something that the order now has less of can be missing. */
export function nameChanges(
  changes: readonly LineChange[],
  before: readonly SoldLine[],
  after: readonly SoldLine[],
): EditChanges["lines"] {
  const items = (
    line: SoldLine | undefined,
    count = line?.count ?? 0,
  ): EditChanges["lines"][number]["to"] => {
    if (!line) return null;
    const { product_id, price_id, name, translations, amount } = line;
    return { product_id, price_id, count, name, translations, amount };
  };
  return changes.map((change) => {
    const from = items(findItem(before, change.from));
    const left = findItem(after, from)?.count ?? 0;
    const missing = change.missing && left < (from?.count ?? 0);
    return { from, to: items(findItem(after, change.to), change.to?.count), missing };
  });
}

export function missingIn({ lines }: { lines: { from: ItemKey | null; missing: boolean }[] }): Item[] {
  return lines.flatMap(({ from, missing }) =>
    from && missing ? { product_id: from.product_id, weight: from.price_id } : [],
  );
}
