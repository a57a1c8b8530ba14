import { listUnknownAmounts } from "../../../core/contract/staff/limits.ts";
import * as calls from "../../../core/contract/staff/products.ts";
import type { Product } from "../../../core/model/product.ts";
import { policyInForce } from "../../../core/places/limit-policy.ts";
import { missingFacts } from "../../../core/rules/limit-estimates.ts";
import { slugify } from "../../../core/rules/slug.ts";
import { pageOf } from "../../db/paging.ts";
import type { Db } from "../../db/tables.ts";
import { changePhotos, fillInPhotos, matchFileNames } from "../../features/menu/photos.ts";
import { saveProduct } from "../../features/menu/save-product.ts";
import {
  type CountedProduct,
  loadStaffProducts,
  requireStaffProduct,
} from "../../features/menu/staff-products.ts";
import { searchText } from "../../features/menu/text-search.ts";
import { ownedStores } from "../../features/staff/own-stores.ts";
import { lockStore } from "../../features/stores/queries.ts";
import { giveWay } from "../../give-way.ts";
import { idGenerator } from "../../import/menu/ids.ts";
import { type Route, route } from "../route.ts";

const alphabetically = new Intl.Collator("en", { numeric: true }).compare;

export const productRoutes: Route[] = [
  route(calls.listStaffProducts, async ({ params, query }, { db, catalogs, now }) => {
    const { listings } = await catalogs.forPatients().menu(params.store_id, now());
    const all = listings.map((listing) => listing.product);
    const words = searchText(query.q ?? "")
      .split(" ")
      .filter(Boolean);
    const found = all
      .filter((product) => query.id.length === 0 || query.id.includes(String(product.id)))
      .filter((product) => (query.kind ?? product.kind) === product.kind)
      .filter((product) => !query.status || query.status === statusOf(product))
      .filter((product) => !query.photo || product.photos.length === 0)
      .filter((product) => words.length === 0 || hasWords(product, words))
      .sort((a, b) => alphabetically(a.name, b.name) || a.id - b.id);

    const ids = pageOf(found, query).map(({ id }) => id);
    const distinct = (field: "brand" | "root_subtype"): string[] =>
      [...new Set(all.flatMap((product) => product[field] || []))].sort(alphabetically);
    return {
      // The cached menu shows a sold-out product as having no stock, and staff need its true count.
      products: await loadStaffProducts(db, params.store_id, ids),
      total: found.length,
      brands: distinct("brand"),
      root_subtypes: distinct("root_subtype"),
    };
  }),

  route(listUnknownAmounts, async ({ params, query }, { catalogs, now }) => {
    const { store, listings } = await catalogs.menu(params.store_id, now());
    const rules = policyInForce(store)?.cart_limit_rules ?? [];
    const found = listings
      .flatMap(({ product }) => {
        const missing = product.visible ? missingFacts(rules, product) : [];
        return missing.length > 0 ? { ...product, missing } : [];
      })
      .sort((a, b) => alphabetically(a.name, b.name) || a.id - b.id);
    return { products: pageOf(found, query), total: found.length };
  }),

  route(calls.getStaffProduct, async ({ params }, { db }) => ({
    product: await requireStaffProduct(db, params.store_id, params.id),
  })),

  route(calls.createProduct, ({ params: { store_id }, body }, { db }) =>
    db.transaction().execute(async (transaction) => {
      await lockStore(transaction, store_id);
      const taken = await transaction
        .selectFrom("products")
        .select("id")
        .where("store_id", "=", store_id)
        .execute();
      const id = idGenerator(new Set(taken.map((row) => row.id)))();
      const url_slug = body.product.url_slug ?? (slugify(body.product.name).slice(0, 100) || "product");
      const { offers, jar } = body.product;
      const blank = { ...body.product, id, url_slug, offers: [], jar: null };
      return saveProduct(transaction, store_id, blank, { offers, jar });
    }),
  ),

  route(calls.changeProduct, ({ params, body }, { db }) =>
    change(db, params.store_id, params.id, body.product),
  ),

  route(calls.matchPhotos, async ({ params, body, caller }, { db }) => {
    const matches = await matchFileNames(
      db,
      await ownedStores(db, caller, body.store_ids ?? [params.store_id]),
      body.names,
    );
    return {
      matches: matches.map(({ products, is_ambiguous }) => ({
        is_ambiguous,
        products: products.map(({ store_id, id, name, photos }) => ({
          store_id,
          id,
          name,
          has_photo: photos.length > 0,
        })),
      })),
    };
  }),

  route(calls.setPhoto, async ({ body: { photo, products }, caller }, { db }) => {
    await ownedStores(
      db,
      caller,
      products.map(({ store_id }) => store_id),
    );
    for (const { store_id, id } of products) {
      await changePhotos(db, store_id, id, (own) =>
        [photo, ...own.filter((it) => it.id !== photo.id)].map((it, position) => ({ ...it, position })),
      );
      await giveWay();
    }
  }),

  route(calls.sharePhotos, async ({ body, caller }, { db }) => ({
    products: await fillInPhotos(db, await ownedStores(db, caller, body.store_ids)),
  })),

  route(calls.markSoldOut, ({ params, body }, { db }) => change(db, params.store_id, params.id, body)),
];

function statusOf({ visible, offers }: Product): "available" | "sold_out" | "hidden" {
  if (!visible) return "hidden";
  return offers.every((offer) => offer.stock === 0) ? "sold_out" : "available";
}

function hasWords({ id, name, brand, skus }: Product, words: string[]): boolean {
  const text = searchText([name, brand, id, ...skus.map(({ sku }) => sku)].join(" "));
  return words.every((word) => text.includes(word));
}

function change(
  db: Db,
  storeId: number,
  id: number,
  changes: calls.ProductChanges,
): Promise<{ product: CountedProduct }> {
  return db.transaction().execute(async (transaction) => {
    await lockStore(transaction, storeId);
    return saveProduct(transaction, storeId, await requireStaffProduct(transaction, storeId, id), changes);
  });
}
