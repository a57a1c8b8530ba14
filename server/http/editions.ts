import { setImmediate } from "node:timers/promises";
import type { Endpoint } from "../../core/contract/endpoint.ts";
import * as market from "../../core/contract/marketplace.ts";
import type { ProductSummary } from "../../core/contract/product-shapes.ts";
import * as products from "../../core/contract/products.ts";
import { listSpecials } from "../../core/contract/specials.ts";
import { getAvailability, getOpening } from "../../core/contract/stores.ts";
import { MINUTE } from "../../core/model/time.ts";
import { marketEdition } from "../features/marketplace/market.ts";
import type { Catalogs } from "../features/menu/catalogs.ts";
import type { StoreVersions } from "../features/stores/queries.ts";
import { versionsOf } from "../features/stores/queries.ts";
import type { Services } from "../services.ts";

/** A store, by its id, or the marketplace. */
export type Owner = number | "market";

/** Says that an answer is the same for every guest, and what it changes with. */
export interface Sharing {
  owner: Owner;
  /** What it shows of a store's stock. Without this, any order outdates it. */
  stock?: { catalogs: Catalogs; productIds: number[]; hasAllFigures: boolean } | undefined;
}

export interface Edition {
  /** Changes with the owner's settings and menu, and every minute, since hours and specials go by the minute. */
  key: string;
  versions?: StoreVersions | undefined;
}

/** Calls about the store in their path. */
const OF_A_STORE: ReadonlySet<Endpoint> = new Set([
  products.listMenuProducts,
  products.listMenuRows,
  products.listMenuCategories,
  products.listCollections,
  listSpecials,
  getOpening,
]);

const OF_THE_MARKET: ReadonlySet<Endpoint> = new Set([market.listPlaces, market.listBrands, market.getBrand]);

/** The marketplace's edition follows neither a card's count of stock nor a store's of orders. No page shows those. */
const OF_MARKET_PAGES: ReadonlySet<Endpoint> = new Set([
  ...OF_THE_MARKET,
  market.searchProducts,
  market.searchStores,
]);

type WithProducts = { products?: (ProductSummary | { product: ProductSummary })[] };

/** The cards in an answer of the calls above. */
export function productsIn(answer: unknown): ProductSummary[] {
  const whole = answer as WithProducts & Partial<Record<"rows" | "collections", WithProducts[]>>;
  return [whole, ...(whole.rows ?? whole.collections ?? [])]
    .flatMap((list) => list.products ?? [])
    .map((card) => ("product" in card ? card.product : card));
}

/** For a guest's call. Undefined where its answer cannot be kept. */
export function sharingOf(
  endpoint: Endpoint,
  storeId: number,
  answer: unknown,
  catalogs: Catalogs,
  isForPage: boolean,
): Sharing | undefined {
  if ((isForPage ? OF_MARKET_PAGES : OF_THE_MARKET).has(endpoint))
    return catalogs.customerType ? undefined : { owner: "market" };
  if (endpoint === getAvailability) return { owner: storeId };
  if (!OF_A_STORE.has(endpoint)) return undefined;
  const productIds = productsIn(answer).map(({ id }) => id);
  return { owner: storeId, stock: { catalogs, productIds, hasAllFigures: true } };
}

/** For a page that was drawn from these calls, once their unshown stock was dropped. */
export function pageSharing(owner: Owner, calls: (Sharing | undefined)[]): Sharing | undefined {
  if (!calls.every((call) => call?.owner === owner)) return undefined;
  const stocks = calls.map((call) => call?.stock);
  const catalogs = stocks[0]?.catalogs;
  if (!catalogs || !stocks.every((stock) => stock?.catalogs === catalogs)) return { owner };
  const productIds = stocks.flatMap((stock) => stock?.productIds ?? []);
  return { owner, stock: { catalogs, productIds, hasAllFigures: false } };
}

/** Reads editions from the database, so that a change made by any process counts at once. */
export class Editions {
  readonly #services: Services;
  readonly #unsent = new Map<Owner, Promise<Edition>>();

  constructor(services: Services) {
    this.#services = services;
  }

  /** Requests that arrive together share a query. None joins one that was already sent, so none reads the past. */
  of(owner: Owner): Promise<Edition> {
    const edition = this.#unsent.get(owner) ?? this.#read(owner);
    this.#unsent.set(owner, edition);
    return edition;
  }

  async #read(owner: Owner): Promise<Edition> {
    await setImmediate();
    this.#unsent.delete(owner);
    const minute = Math.floor(this.#services.now() / MINUTE);
    if (owner === "market") return { key: `${await marketEdition(this.#services)} ${minute}` };
    const versions = await versionsOf(this.#services.db, owner);
    return { key: `${versions?.catalog_version} ${minute}`, versions };
  }
}

export function isSameEdition(a: Edition, b: Edition): boolean {
  return a.key === b.key && a.versions?.stock_version === b.versions?.stock_version;
}

/** Whether all that has changed between two editions is stock that the answer does not show. */
export async function outlasts({ owner, stock }: Sharing, made: Edition, now: Edition): Promise<boolean> {
  if (made.key !== now.key || owner === "market" || !stock || !made.versions || !now.versions) return false;
  const moves = await stock.catalogs.moves(owner, now.versions);
  return moves.spare(stock.productIds, made.versions.stock_version, stock.hasAllFigures);
}
