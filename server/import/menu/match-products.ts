import type { Product } from "../../../core/model/product.ts";
import type { ProductDraft } from "../drafts.ts";
import { idGenerator } from "./ids.ts";
import { areNamesakes } from "./import-key.ts";

export interface KnownProducts {
  stored: Map<number, Product>;
  keys: Map<number, string>;
  /** Ids of deleted products, which receipts and specials may still name. */
  retired: Iterable<number>;
}

/** Each draft's id: the file's own, that of the product it was last time, or a new one. */
export function matchProducts(
  drafts: readonly ProductDraft[],
  { stored, keys, retired }: KnownProducts,
): number[] {
  const byKey = new Map([...keys].map(([id, key]) => [key, id]));
  const bySku = new Map<string, number>();
  for (const { id, skus } of stored.values()) for (const { sku } of skus) bySku.set(skuKey(sku), id);

  const ids = drafts.map(({ identity }) => (typeof identity === "number" ? identity : undefined));
  const claimed = new Set(ids.filter((id) => id !== undefined));
  const match = (find: (draft: ProductDraft, key: string) => number | undefined): void => {
    for (const [index, draft] of drafts.entries()) {
      const id = ids[index] === undefined ? find(draft, String(draft.identity)) : undefined;
      if (id === undefined || claimed.has(id)) continue;
      ids[index] = id;
      claimed.add(id);
    }
  };
  const sharingSku = ({ details }: ProductDraft): number[] =>
    details.skus.flatMap(({ sku }) => bySku.get(skuKey(sku)) ?? []).filter((id) => !claimed.has(id));

  // A SKU alone comes last, since a hand-typed one may be only a row number.
  match((draft, key) => sharingSku(draft).find((id) => areNamesakes(key, keys.get(id) ?? "")));
  match((_, key) => byKey.get(key));
  match((draft) => sharingSku(draft).find((id) => stored.get(id)?.kind === draft.details.kind));

  const nextId = idGenerator(new Set([...stored.keys(), ...claimed, ...retired]));
  return ids.map((id) => id ?? nextId());
}

/** A spreadsheet drops the zeros before a number. */
function skuKey(sku: string): string {
  return sku.toLowerCase().replace(/^0+/, "");
}
