import type { Instant } from "../../../core/model/fulfilment.ts";
import { findOffer, type Product } from "../../../core/model/product.ts";
import type { Special } from "../../../core/model/special.ts";
import type { Store } from "../../../core/model/store.ts";
import { whyNotOffered } from "../../../core/pricing/eligibility.ts";
import { wallClock } from "../../../core/pricing/schedule.ts";
import { offeredModes } from "../../../core/rules/mode-settings.ts";
import type { Db } from "../../db/tables.ts";
import { requireStore, storeNotFound } from "../stores/queries.ts";
import { forEachInTurns } from "./in-turns.ts";
import { type Listing, listProduct } from "./listing.ts";
import { loadProducts, loadSpecials } from "./queries.ts";

/** A store's products, priced for this moment. */
export interface Menu {
  store: Store;
  /** In the recommended order. */
  listings: Listing[];
  byId: Map<number, Listing>;
  /** All of the store's, secret ones too. */
  specials: Special[];
}

interface Catalog {
  store: Store;
  products: Map<number, Product>;
  specials: Special[];
  stockVersion: number;
  priced?: { offeredIds: string; menu: Promise<Menu> };
}

/**
 * Keeps each store's menu in memory. Every read checks two version numbers in the database, so a change
 * made by any process shows at once, and an order reloads only the stock that it moved.
 */
export class Catalogs {
  readonly #db: Db;
  readonly #cached = new Map<number, { version: number; catalog: Promise<Catalog> }>();

  constructor(db: Db) {
    this.#db = db;
  }

  async menu(storeId: number, now: Instant): Promise<Menu> {
    const versions =
      (await this.#db
        .selectFrom("stores")
        .select(["catalog_version", "stock_version"])
        .where("id", "=", storeId)
        .executeTakeFirst()) ?? storeNotFound();

    let entry = this.#cached.get(storeId);
    if (entry?.version !== versions.catalog_version) {
      entry = { version: versions.catalog_version, catalog: this.#load(storeId, versions.stock_version) };
      this.#cached.set(storeId, entry);
      entry.catalog.catch(() => this.#cached.delete(storeId));
    }
    const catalog = await entry.catalog;
    if (catalog.stockVersion < versions.stock_version)
      await this.#refreshStock(catalog, versions.stock_version);
    return pricedMenu(catalog, now);
  }

  async #load(storeId: number, stockVersion: number): Promise<Catalog> {
    return {
      store: await requireStore(this.#db, storeId),
      products: await loadProducts(this.#db, storeId),
      specials: await loadSpecials(this.#db, storeId),
      stockVersion,
    };
  }

  async #refreshStock(catalog: Catalog, version: number): Promise<void> {
    const moved = await this.#db
      .selectFrom("offers")
      .select(["product_id", "weight", "stock"])
      .where("store_id", "=", catalog.store.id)
      .where("stock_version", ">", catalog.stockVersion)
      .execute();
    // A slower read must not undo a newer one.
    if (catalog.stockVersion >= version) return;
    for (const { product_id, weight, stock } of moved) {
      const product = catalog.products.get(product_id);
      const offer = product && findOffer(product, weight);
      if (offer && !product.sold_out) offer.stock = stock;
    }
    catalog.stockVersion = version;
  }
}

/** Prices again only when the clock has changed which specials are on. */
function pricedMenu(catalog: Catalog, now: Instant): Promise<Menu> {
  const { store } = catalog;
  const occasion = {
    mode: offeredModes(store)[0] ?? "pickup",
    clock: wallClock(now, store.time_zone_identifier),
  };
  const offered = catalog.specials.filter((special) => whyNotOffered(special, occasion) === null);
  const offeredIds = offered.map((special) => special.id).join();
  if (catalog.priced?.offeredIds !== offeredIds) {
    catalog.priced = { offeredIds, menu: listMenu(catalog, offered) };
  }
  return catalog.priced.menu;
}

async function listMenu({ store, products, specials }: Catalog, offered: readonly Special[]): Promise<Menu> {
  const byId = new Map<number, Listing>();
  await forEachInTurns(products.values(), (product) =>
    byId.set(product.id, listProduct(product, store, offered)),
  );
  return { store, listings: [...byId.values()].sort(recommendedFirst), byId, specials };
}

/** The shop's best sellers, then the most reviewed. */
function recommendedFirst({ product: a }: Listing, { product: b }: Listing): number {
  const unranked = Number.MAX_SAFE_INTEGER;
  return (
    (a.best_seller_rank ?? unranked) - (b.best_seller_rank ?? unranked) ||
    b.review_count - a.review_count ||
    a.id - b.id
  );
}
