import type { Offer, Product } from "../../../core/model/product.ts";
import type { Special } from "../../../core/model/special.ts";
import { lightestFirst } from "../../../core/model/weights.ts";
import { t } from "../../../core/words/t.ts";
import { ApiError } from "../../api-error.ts";
import { storedProduct, storedSpecial } from "../../db/stored/settings.ts";
import type { Db } from "../../db/tables.ts";
import { giveWay } from "../../give-way.ts";
import { forSale, loadLevels } from "../stock/levels.ts";

const PAGE_ROWS = 100;

/**
 * The store's products by id, as shoppers find them: all of them, or only those in `ids`. What the order
 * `exceptOrderId` holds counts as for sale.
 */
export async function loadProducts(
  db: Db,
  storeId: number,
  ids?: number[],
  exceptOrderId?: number,
): Promise<Map<number, Product>> {
  const products = await loadStoredProducts(db, storeId, ids, exceptOrderId);
  for (const { sold_out, offers } of products.values()) {
    if (sold_out) for (const offer of offers) Object.assign(offer, { stock: 0, jar: undefined });
  }
  return products;
}

/** The same with the true stock of products that staff marked sold out. */
export async function loadStoredProducts(
  db: Db,
  storeId: number,
  ids?: number[],
  exceptOrderId?: number,
): Promise<Map<number, Product>> {
  const products = new Map<number, Product>();
  if (ids?.length === 0) return products;

  // A whole menu is read a page at a time, so that other requests get their turns.
  for (let after = -1; ; db.isTransaction || (await giveWay())) {
    const details = db
      .selectFrom("products")
      .select(["id", "details"])
      .where("store_id", "=", storeId)
      .orderBy("id");
    const rows = await (ids
      ? details.where("id", "in", ids)
      : details.where("id", ">", after).limit(PAGE_ROWS)
    ).execute();
    for (const row of rows) {
      // A whole menu would only push out the products that are in bags.
      const parsed = ids ? storedProduct.readShared(row.details) : storedProduct.read(row.details);
      // With the spread first, V8 gives every product a shape of its own and a search is several times slower.
      products.set(row.id, { id: row.id, offers: [], ...parsed });
      after = row.id;
    }
    await addOffers(
      db,
      storeId,
      products,
      rows.map(({ id }) => id),
      exceptOrderId,
    );
    if (ids || rows.length < PAGE_ROWS) return products;
  }
}

async function addOffers(
  db: Db,
  storeId: number,
  products: Map<number, Product>,
  ids: number[],
  exceptOrderId?: number,
): Promise<void> {
  if (ids.length === 0) return;
  const levelsOf = await loadLevels(db, storeId, ids, exceptOrderId);
  const rows = await db
    .selectFrom("offers")
    .select(["product_id", "weight", "price", "medical_price", "max_cart_quantity"])
    .where("store_id", "=", storeId)
    .where("product_id", "in", ids)
    .execute();
  for (const { product_id, weight, price, medical_price, max_cart_quantity } of rows.sort(lightestFirst)) {
    const { stock, jar } = forSale(levelsOf(product_id), weight);
    const offer: Offer = {
      weight,
      price,
      max_cart_quantity,
      medical_price: medical_price ?? undefined,
      stock,
    };
    if (jar !== undefined) offer.jar = jar;
    products.get(product_id)?.offers.push(offer);
  }
}

export async function loadSpecials(db: Db, storeId: number): Promise<Special[]> {
  const rows = await db
    .selectFrom("specials")
    .select("details")
    .where("store_id", "=", storeId)
    .orderBy("id")
    .execute();
  return rows.map((row) => storedSpecial.readShared(row.details));
}

export function productNotFound(): never {
  throw new ApiError("product_not_found", t("Product not found"));
}
