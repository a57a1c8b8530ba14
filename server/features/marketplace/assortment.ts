import type { CustomerType } from "../../../core/model/customer-type.ts";
import type { Kind } from "../../../core/model/kinds.ts";
import type { Cents } from "../../../core/model/money.ts";
import type { Store } from "../../../core/model/store.ts";
import type { Instant } from "../../../core/model/time.ts";
import type { Db } from "../../db/tables.ts";
import { forEachInTurns } from "../../give-way.ts";
import {
  followStock,
  listingOf,
  loadProductsFor,
  loadTerms,
  type MenuTerms,
  type OnOffer,
  onOfferAt,
} from "../menu/catalog.ts";
import type { Lexicon } from "../menu/lexicon.ts";
import type { Listing } from "../menu/listing.ts";
import { MenuIndex, type Scope, scopeOf } from "../menu/menu-index.ts";
import { loadSales } from "../menu/recommendations/sales.ts";
import { inRecommendedOrder } from "../menu/recommendations/standing.ts";
import type { BrandIdentity, MarketNaming } from "./naming.ts";

export type Category = Kind | "sale";

/** Some of a store's products that are in stock. */
export interface Range {
  rows: number[];
  categories: Set<Category>;
}

/** What is worked out once for what a store has in stock. */
interface Overview extends Range {
  brands: Map<string, Range & { brand: BrandIdentity }>;
  /** Null where prices are hidden. */
  medianPrice: Cents | null;
}

/** One store's menu as the marketplace keeps it: indexed and ranked, without its products' texts and pictures. */
export class Assortment {
  readonly terms: MenuTerms;
  readonly onOffer: OnOffer;
  readonly scope: Scope;
  /** The slugs of the products' addresses, by row. */
  readonly slugs: string[];
  stockVersion: number;
  readonly #naming: MarketNaming;
  #overview: Overview | undefined;

  private constructor(
    parts: Pick<Assortment, "terms" | "onOffer" | "scope" | "slugs" | "stockVersion">,
    naming: MarketNaming,
  ) {
    this.terms = parts.terms;
    this.onOffer = parts.onOffer;
    this.scope = parts.scope;
    this.slugs = parts.slugs;
    this.stockVersion = parts.stockVersion;
    this.#naming = naming;
    this.#overview = this.#survey();
  }

  static async load(
    db: Db,
    {
      storeId,
      customerType,
      stockVersion,
      now,
    }: { storeId: number; customerType: CustomerType; stockVersion: number; now: Instant },
    { lexicon, naming }: { lexicon: Lexicon; naming: MarketNaming },
  ): Promise<Assortment> {
    const terms = await loadTerms(db, storeId);
    const onOffer = onOfferAt(terms, now);
    const listings: Listing[] = [];
    await forEachInTurns((await loadProductsFor(db, storeId, customerType)).values(), (product) => {
      if (product.visible) listings.push(listingOf(product, terms, onOffer));
    });
    const index = await MenuIndex.of(terms.store, listings, lexicon);
    const scope = scopeOf(index, inRecommendedOrder(listings, await loadSales(db, storeId, now)));
    const slugs = listings.map(({ product }) => product.url_slug);
    return new Assortment({ terms, onOffer, scope, slugs, stockVersion }, naming);
  }

  get store(): Store {
    return this.terms.store;
  }

  get index(): MenuIndex {
    return this.scope.index;
  }

  get inStock(): Overview {
    this.#overview ??= this.#survey();
    return this.#overview;
  }

  keyAt(row: number): string {
    return this.index.lexicon.keys[this.index.columns.key[row] ?? -1] ?? "";
  }

  brandAt(row: number): BrandIdentity | null {
    return this.#naming.brandOf(this.index.valueAt(row, "brand") ?? null);
  }

  /** The rows of a product that are in stock. */
  rowsOf(key: string): number[] {
    const { key: keys } = this.index.columns;
    const [wanted, rows] = [this.index.lexicon.findKey(key), [] as number[]];
    for (let row = keys.indexOf(wanted); row >= 0; row = keys.indexOf(wanted, row + 1)) rows.push(row);
    return rows.filter((row) => this.scope.forSale[row]);
  }

  /** True if a weight has sold out or come back. */
  async followStock(db: Db, version: number): Promise<boolean> {
    let changesRange = false;
    await followStock(db, this, version, (id, restock) => {
      const { index, scope } = this;
      const row = index.rowOf(id);
      if (!index.columns.offered[row]) return;
      index.offersAt(row).forEach(restock);
      if (scope.forSale[row] === index.forSaleAt(row)) return;
      scope.forSale[row] = index.forSaleAt(row);
      this.#overview = undefined;
      changesRange = true;
    });
    return changesRange;
  }

  #survey(): Overview {
    const overview: Overview = { rows: [], categories: new Set(), brands: new Map(), medianPrice: null };
    const prices: Cents[] = [];
    const { index } = this;
    for (const [row, offers] of this.scope.forSale.entries()) {
      if (offers === 0) continue;
      const kind = index.valueAt(row, "kind") as Kind;
      const brand = this.brandAt(row);
      if (brand && !overview.brands.has(brand.id))
        overview.brands.set(brand.id, { brand, rows: [], categories: new Set() });
      for (const range of [overview, overview.brands.get(brand?.id ?? "")]) {
        range?.rows.push(row);
        range?.categories.add(kind);
        if (offers & (index.columns.reduced[row] ?? 0)) range?.categories.add("sale");
      }
      const price = index.lowestPriceAt(row, offers);
      if (price !== null) prices.push(price);
    }
    overview.medianPrice = prices.sort((a, b) => a - b)[prices.length >> 1] ?? null;
    return overview;
  }
}
