import type { Product } from "../../../core/model/product.ts";
import type { Store } from "../../../core/model/store.ts";
import type { Db } from "../../db/tables.ts";
import { forEachInTurns, giveWay } from "../../give-way.ts";
import { groupBy } from "../../group-by.ts";
import { lockStore } from "../stores/queries.ts";
import { comparable } from "./product-key.ts";
import { loadStoredProducts } from "./queries.ts";
import { saveProduct } from "./save-product.ts";
import { requireStaffProduct } from "./staff-products.ts";

type Placed = Product & { store_id: number };

async function productsOf(db: Db, stores: readonly Store[]): Promise<Placed[]> {
  const products: Placed[] = [];
  for (const { id: store_id } of stores)
    for (const product of (await loadStoredProducts(db, store_id)).values())
      products.push({ store_id, ...product });
  return products;
}

/** A photo shows a product in any pack size. */
function lookOf({ brand, kind, name }: Product): string {
  return `${comparable(brand)} ${kind} ${comparable(name)}`;
}

export async function matchFileNames(
  db: Db,
  stores: readonly Store[],
  names: readonly string[],
): Promise<{ products: Placed[]; is_ambiguous: boolean }[]> {
  const byLook = groupBy(await productsOf(db, stores), lookOf);
  const ways: ((product: Product) => string[])[] = [
    ({ skus }) => skus.map(({ sku }) => sku),
    ({ brand, name, amount }) => [`${brand} ${name}`, `${brand} ${name} ${amount}`],
    ({ name, amount }) => [name, `${name} ${amount}`],
  ];
  const indexes = ways.map(() => new Map<string, Set<string>>());
  await forEachInTurns(byLook, ([look, products]) => {
    for (const [at, index] of indexes.entries())
      for (const text of products.flatMap(ways[at] ?? (() => [])).map(comparable))
        index.set(text, (index.get(text) ?? new Set()).add(look));
  });
  return names.map((name) => {
    const stem = comparable(name.replace(/(?: ?\(\d+\))?\.(jpe?g|png|webp)$/i, ""));
    const [look = "", ...others] = (stem && indexes.find((index) => index.has(stem))?.get(stem)) || [];
    return { products: others.length > 0 ? [] : (byLook.get(look) ?? []), is_ambiguous: others.length > 0 };
  });
}

/** An import keeps them, as it does any edit of staff's. */
export function changePhotos(
  db: Db,
  store_id: number,
  id: number,
  change: (photos: Product["photos"]) => Product["photos"],
): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    await lockStore(transaction, store_id);
    const before = await requireStaffProduct(transaction, store_id, id);
    await saveProduct(transaction, store_id, before, { photos: change(before.photos) });
  });
}

/** Resolves to the number of products that got photos. */
export async function fillInPhotos(db: Db, stores: readonly Store[]): Promise<number> {
  let filled = 0;
  for (const same of groupBy(await productsOf(db, stores), lookOf).values()) {
    const model = same.find(({ photos }) => photos.length > 0);
    for (const { store_id, id } of model ? same.filter(({ photos }) => photos.length === 0) : []) {
      await changePhotos(db, store_id, id, (own) => (own.length > 0 ? own : (model?.photos ?? [])));
      await giveWay();
      filled++;
    }
  }
  return filled;
}
