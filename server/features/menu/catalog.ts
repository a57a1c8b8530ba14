import type { CustomerType } from "../../../core/model/customer-type.ts";
import type { Offer, Product } from "../../../core/model/product.ts";
import { asSoldTo } from "../../../core/model/product.ts";
import type { Special } from "../../../core/model/special.ts";
import type { Store } from "../../../core/model/store.ts";
import type { Instant } from "../../../core/model/time.ts";
import { whyNotOffered } from "../../../core/pricing/eligibility.ts";
import { wallClock } from "../../../core/pricing/schedule.ts";
import type { BrandSpecial } from "../../../core/pricing/types.ts";
import { offeredModes } from "../../../core/rules/mode-settings.ts";
import type { Db } from "../../db/tables.ts";
import {
  type BrandSpecialRecord,
  loadBrandSpecials,
  runningBrandSpecials,
} from "../cash-back/brand-specials.ts";
import { loadOperatorSettings } from "../operator-settings/queries.ts";
import { allowsReviews, combinedRating, loadTallies, NO_RATING, type Tally } from "../reviews/ratings.ts";
import { forSale, loadLevels, movedSince } from "../stock/levels.ts";
import { requireStore } from "../stores/queries.ts";
import { permittedCollections } from "./collections.ts";
import { type Listing, listProduct } from "./listing.ts";
import { loadProducts, loadSpecials } from "./queries.ts";

const MOST_READ_BY_ID = 1000;

/** What a store's products are priced and rated by. */
export interface MenuTerms {
  store: Store;
  specials: Special[];
  cashBack: BrandSpecialRecord[];
  /** Null where reviews may not be shown. */
  tallies: Map<number | null, Tally> | null;
}

/** Those of the terms that hold at one moment, for one audience. */
export interface OnOffer {
  /** The same for the same specials. */
  key: string;
  specials: Special[];
  cashBack: BrandSpecial[];
}

export async function loadTerms(db: Db, storeId: number): Promise<MenuTerms> {
  const store = await requireStore(db, storeId);
  const operator = await loadOperatorSettings(db);
  return {
    store: { ...store, collections: permittedCollections(store, operator) },
    tallies: allowsReviews(store, operator.review_hidden_states) ? await loadTallies(db, storeId) : null,
    specials: await loadSpecials(db, storeId),
    cashBack: await loadBrandSpecials(db, store),
  };
}

export async function loadProductsFor(
  db: Db,
  storeId: number,
  customerType: CustomerType,
): Promise<Map<number, Product>> {
  const products = await loadProducts(db, storeId);
  for (const product of products.values()) products.set(product.id, asSoldTo(customerType, product));
  return products;
}

export function onOfferAt(
  terms: MenuTerms,
  now: Instant,
  segmentIds: number[] = [],
  mode?: "kiosk",
): OnOffer {
  const { store } = terms;
  const occasion = {
    mode: mode ?? offeredModes(store)[0] ?? "pickup",
    clock: wallClock(now, store.time_zone_identifier),
    segmentIds,
  };
  const specials = terms.specials.filter(
    (special) => whyNotOffered(special, { ...occasion, groupSpecialId: special.id }) === null,
  );
  const cashBack = runningBrandSpecials(terms.cashBack, store, now);
  return {
    key: JSON.stringify([specials, cashBack].map((list) => list.map(({ id }) => id))),
    specials,
    cashBack,
  };
}

export function listingOf(product: Product, { store, tallies }: MenuTerms, onOffer: OnOffer): Listing {
  const { id, aggregate_rating, review_count } = product;
  const rating = tallies ? combinedRating(aggregate_rating, review_count, tallies.get(id)) : NO_RATING;
  return listProduct(product, store, onOffer.specials, rating, onOffer.cashBack);
}

/** Reads the stock that has moved since `kept` last did. `update` gets each product with a way to bring an offer up to date. */
export async function followStock(
  db: Db,
  kept: { store: Store; stockVersion: number },
  version: number,
  update: (productId: number, restock: (offer: Offer) => void) => void,
): Promise<void> {
  if (kept.stockVersion >= version) return;
  const moved = await movedSince(db, kept.store.id, kept.stockVersion);
  const levelsOf = await loadLevels(db, kept.store.id, moved.length > MOST_READ_BY_ID ? undefined : moved);
  // A slower read must not undo a newer one.
  if (kept.stockVersion >= version) return;
  for (const id of moved) {
    update(id, (offer) => {
      const { stock, jar } = forSale(levelsOf(id), offer.weight);
      offer.stock = stock;
      if (offer.jar !== jar) offer.jar = jar;
    });
  }
  kept.stockVersion = version;
}
