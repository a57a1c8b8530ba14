import { LRUCache } from "lru-cache";
import { customerTypeAt, servedTypes } from "../../../core/model/customer-type.ts";
import type { Product } from "../../../core/model/product.ts";
import type { Rating } from "../../../core/model/review.ts";
import type { Special } from "../../../core/model/special.ts";
import type { Store } from "../../../core/model/store.ts";
import type { Instant } from "../../../core/model/time.ts";
import { MINUTE } from "../../../core/model/time.ts";
import { reachesSegments } from "../../../core/pricing/eligibility.ts";
import type { Db } from "../../db/tables.ts";
import { deepFreeze } from "../../deep-freeze.ts";
import { forEachInTurns } from "../../give-way.ts";
import { segmentIdsOf } from "../accounts/users.ts";
import { combinedRating } from "../reviews/ratings.ts";
import type { StoreVersions } from "../stores/queries.ts";
import { requireStore, storeNotFound, versionsOf } from "../stores/queries.ts";
import {
  followStock,
  listingOf,
  loadProductsFor,
  loadTerms,
  type MenuTerms,
  type OnOffer,
  onOfferAt,
} from "./catalog.ts";
import { Lexicon } from "./lexicon.ts";
import type { Listing } from "./listing.ts";
import { MenuIndex } from "./menu-index.ts";
import { productNotFound } from "./queries.ts";
import { loadSales, type Sales } from "./recommendations/sales.ts";
import { inRecommendedOrder } from "./recommendations/standing.ts";
import { StockMoves } from "./shown-stock.ts";

const RANKING_PERIOD = 5 * MINUTE;
/** Each is a whole priced menu in memory. */
const AUDIENCES_KEPT = 4;
const PRODUCTS_KEPT = 50_000;

/** A store's products, priced for this moment. Requests share it, so all but its stock is frozen. */
export interface Menu {
  store: Store;
  /** In the recommended order. */
  listings: Listing[];
  byId: ReadonlyMap<number, Listing>;
  index: MenuIndex;
  /** All of the store's, secret ones too. */
  specials: Special[];
  sales: Sales;
  /** The store's own. Null where its reviews may not be shown. */
  rating: Rating | null;
  /** The customer segments that it is priced for. None for a guest. */
  segmentIds: number[];
}

interface Catalog extends MenuTerms {
  products: Map<number, Product>;
  stockVersion: number;
  moves: StockMoves;
  segmentIds: number[];
  /** The same catalog for shoppers whose segments change their specials, the last used last. */
  audiences: Map<string, Catalog>;
  priced?: {
    key: string;
    listings: Promise<Pick<Menu, "byId" | "index">>;
    ranked?: { asOf: Instant; menu: Promise<Menu> };
  };
}

/**
 * Keeps each store's menu in memory. Every read checks two version numbers in the database, so a change
 * made by any process shows at once, and an order reloads only the stock that it moved.
 */
export class Catalogs {
  readonly #db: Db;
  /** A crawler visits every store of a marketplace, so those that were not asked for lately make room. */
  readonly #cached = new LRUCache<number, { version: number; catalog: Promise<Catalog> }>({
    maxSize: PRODUCTS_KEPT,
  });

  readonly #mode: "kiosk" | undefined;
  #forKiosks: Catalogs | undefined;
  #forPatients: Catalogs | undefined;
  /** Set on the menus for patients: those that everyone else sees. */
  readonly #usual: Catalogs | undefined;

  constructor(db: Db, mode?: "kiosk", usual?: Catalogs) {
    this.#usual = usual;
    this.#db = db;
    this.#mode = mode;
  }

  /** The same menus, priced with the specials that apply at a kiosk. */
  forKiosks(): Catalogs {
    this.#forKiosks ??= new Catalogs(this.#db, "kiosk");
    return this.#forKiosks;
  }

  /** The same menus, with patients' prices and products wherever a store has patients. */
  forPatients(): Catalogs {
    if (this.#usual) return this;
    this.#forPatients ??= new Catalogs(this.#db, this.#mode, this);
    return this.#forPatients;
  }

  get customerType(): "medical" | undefined {
    return this.#usual && "medical";
  }

  /** With a shopper, it has the specials that their bag would get. */
  async menu(storeId: number, now: Instant, shopper?: { id: number } | null): Promise<Menu> {
    const catalog = await this.#current(storeId);
    const own = shopper ? await catalogFor(this.#db, catalog, shopper.id) : catalog;
    return currentMenu(this.#db, own, now, this.#mode);
  }

  /** What orders and counts have changed on the store's menu. */
  async moves(storeId: number, versions: StoreVersions): Promise<StockMoves> {
    return (await this.#current(storeId, versions)).moves;
  }

  async #current(storeId: number, known?: StoreVersions): Promise<Catalog> {
    // A store with one type of customer has one menu, which is kept once.
    if (this.#usual && servedTypes(await requireStore(this.#db, storeId)).length === 1)
      return this.#usual.#current(storeId, known);
    const { catalog_version, stock_version } =
      known ?? (await versionsOf(this.#db, storeId)) ?? storeNotFound();

    let entry = this.#cached.get(storeId);
    if (entry?.version !== catalog_version) {
      const loading = { version: catalog_version, catalog: this.#load(storeId, stock_version) };
      this.#cached.set(storeId, loading, { size: 1 });
      loading.catalog.then(
        ({ products }) => {
          const size = Math.min(products.size + 1, PRODUCTS_KEPT / 2);
          // A new object, since the cache weighs a value only once.
          if (this.#cached.peek(storeId) === loading) this.#cached.set(storeId, { ...loading }, { size });
        },
        () => this.#cached.delete(storeId),
      );
      entry = loading;
    }
    const catalog = await entry.catalog;
    await followStock(this.#db, catalog, stock_version, (id, restock) => {
      const product = catalog.products.get(id);
      if (!product || product.sold_out) return;
      const changesRange = catalog.moves.record(product, stock_version, () =>
        product.offers.forEach(restock),
      );
      // What is worked out once for a menu, such as its rows, depends on what is in stock and not on how much.
      if (changesRange)
        for (const { priced } of [catalog, ...catalog.audiences.values()]) delete priced?.ranked;
    });
    return catalog;
  }

  async #load(storeId: number, stockVersion: number): Promise<Catalog> {
    const terms = await loadTerms(this.#db, storeId);
    return {
      ...terms,
      products: await loadProductsFor(this.#db, storeId, customerTypeAt(terms.store, this.customerType)),
      stockVersion,
      moves: new StockMoves(stockVersion),
      segmentIds: [],
      audiences: new Map(),
    };
  }
}

/** Shoppers whom the same specials reach share one copy. Its products, and so its stock, are the guests'. */
async function catalogFor(db: Db, guests: Catalog, userId: number): Promise<Catalog> {
  const targeted = guests.specials.filter(
    (it) =>
      it.promo_code === null && it.included_user_segment_ids.length + it.excluded_user_segment_ids.length > 0,
  );
  if (targeted.length === 0) return guests;
  const reach = (ids: number[]): string => targeted.map((special) => reachesSegments(special, ids)).join();
  const segmentIds = await segmentIdsOf(db, userId, guests.store.id);
  const key = reach(segmentIds);
  if (key === reach([])) return guests;

  const { audiences, priced: _, ...shared } = guests;
  const catalog = audiences.get(key) ?? { ...shared, audiences, segmentIds };
  audiences.delete(key);
  audiences.set(key, catalog);
  for (const oldest of [...audiences.keys()].slice(0, -AUDIENCES_KEPT)) audiences.delete(oldest);
  return catalog;
}

/** Prices again only when the clock has changed which specials are on, and ranks again every five minutes. */
function currentMenu(db: Db, catalog: Catalog, now: Instant, mode?: "kiosk"): Promise<Menu> {
  const onOffer = onOfferAt(catalog, now, catalog.segmentIds, mode);
  if (catalog.priced?.key !== onOffer.key)
    catalog.priced = { key: onOffer.key, listings: listAll(catalog, onOffer) };

  const { priced } = catalog;
  // By the clock, so that every process ranks alike and the pages of one listing fit together.
  const asOf = now - (now % RANKING_PERIOD);
  if (priced.ranked?.asOf !== asOf) {
    priced.ranked = { asOf, menu: rankMenu(db, catalog, priced.listings, asOf) };
    priced.ranked.menu.catch(() => delete priced.ranked);
  }
  return priced.ranked.menu;
}

async function listAll(catalog: Catalog, onOffer: OnOffer): Promise<Pick<Menu, "byId" | "index">> {
  const byId = new Map<number, Listing>();
  await forEachInTurns(catalog.products.values(), (product) => {
    // Freezing the list first spares the offers in it, whose stock follows orders.
    Object.freeze(product.offers);
    byId.set(product.id, deepFreeze(listingOf(product, catalog, onOffer)));
  });
  return { byId, index: await MenuIndex.of(catalog.store, byId.values(), new Lexicon()) };
}

async function rankMenu(
  db: Db,
  catalog: Catalog,
  listings: Promise<Pick<Menu, "byId" | "index">>,
  asOf: Instant,
): Promise<Menu> {
  const { store, specials, tallies, segmentIds } = catalog;
  const [{ byId, index }, sales] = await Promise.all([listings, loadSales(db, store.id, asOf)]);
  const rating = tallies && combinedRating(store.rating, store.reviews_count, tallies.get(null));
  return deepFreeze({
    store,
    listings: inRecommendedOrder(byId.values(), sales),
    byId,
    index,
    specials,
    sales,
    rating,
    segmentIds,
  });
}

export function requireListing(menu: Menu, productId: number): Listing {
  const listing = menu.byId.get(productId);
  if (!listing?.product.visible) productNotFound();
  return listing;
}
