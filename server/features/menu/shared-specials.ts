import type { Product } from "../../../core/model/product.ts";
import type { Rules, Special } from "../../../core/model/special.ts";
import type { Store } from "../../../core/model/store.ts";
import { ApiError } from "../../api-error.ts";
import type { Db } from "../../db/tables.ts";
import { groupBy } from "../../group-by.ts";
import { comparable, productKey } from "./product-key.ts";
import { loadStoredProducts } from "./queries.ts";

/** The stores that a special covers. */
export async function storesOfSpecial(db: Db, store_id: number, id: number): Promise<number[]> {
  const rows = await db
    .selectFrom("specials")
    .select("store_id")
    .where("id", "=", id)
    .where("is_shared", "=", 1)
    .execute();
  const ids = rows.map((row) => row.store_id).sort((a, b) => a - b);
  return ids.includes(store_id) ? ids : [store_id];
}

function withRules(special: Special, change: (rules: Rules) => Rules): Special {
  const { bundle } = special.conditions;
  const parts = bundle && {
    ...bundle,
    independent: { ...bundle.independent, rules: change(bundle.independent.rules) },
    dependent: { ...bundle.dependent, rules: change(bundle.dependent.rules) },
  };
  return { ...special, rules: change(special.rules), conditions: { ...special.conditions, bundle: parts } };
}

/** One store's special with another's ids for the products that it names. It refuses rather than cover less, or more. */
export async function specialFor(db: Db, special: Special, homeId: number, store: Store): Promise<Special> {
  const named: number[] = [];
  withRules(special, (rules) => {
    for (const selector of [...rules.includes, ...rules.excludes]) named.push(...selector.product_ids);
    return rules;
  });
  if (store.id === homeId) return special;
  if (special.included_user_segment_ids.length + special.excluded_user_segment_ids.length > 0)
    refuse(
      "Segments are each store's own, so a special for a segment covers one store. Duplicate it for the others.",
    );
  if (named.length === 0) return special;

  const ours = await loadStoredProducts(db, homeId, named);
  const theirs = groupBy((await loadStoredProducts(db, store.id)).values(), chainKey);
  const idsThere = (id: number): number[] => {
    const product: Product | undefined = ours.get(id);
    const same = product && theirs.get(chainKey(product));
    return (
      same?.map((it) => it.id) ??
      refuse(
        `${store.name} does not carry ${product?.name ?? `product ${id}`}. Leave out that product or that store, or choose by brand or category.`,
      )
    );
  };
  const mapped = (selectors: Rules["includes"]): Rules["includes"] =>
    selectors.map((selector) => ({ ...selector, product_ids: selector.product_ids.flatMap(idsThere) }));
  return withRules(special, ({ includes, excludes }) => ({
    includes: mapped(includes),
    excludes: mapped(excludes),
  }));
}

function refuse(message: string): never {
  throw new ApiError("invalid_request", message, { store_ids: message });
}

/** Ids are each store's own. Elsewhere it is the product with its brand, kind, name and pack size. */
function chainKey(product: Product): string {
  return `${comparable(product.brand)} ${productKey(product)}`;
}
