import { isKind } from "../../../core/model/kinds.ts";
import type { Cents } from "../../../core/model/money.ts";
import { COMPUTED_ROWS, collectionKeys, rowOrder } from "../../../core/rules/menu-rows.ts";
import { deepFreeze } from "../../deep-freeze.ts";
import { asWritten } from "../../language.ts";
import type { Menu } from "./catalogs.ts";
import { collected } from "./collections.ts";
import { isInStock, isOnSale, type Listing } from "./listing.ts";
import { bestSellers, ROW_LENGTH, recommendedRow } from "./recommendations/recommend.ts";

/** With fewer, a row looks like a mistake. */
const LEAST_BEST_SELLERS = 3;
/** A smaller or plainer menu is all on show anyway. */
const LEAST_TO_RECOMMEND = { products: 2 * ROW_LENGTH, kinds: 3 };

export interface Aisle {
  /** A kind, "sale", a computed row or a collection's key. */
  category: string;
  /** Null for a kind and for "sale", which the widget names. */
  title: string | null;
  description: string | null;
  max_price?: Cents;
  hasRow: boolean;
  /** In stock, in the order to show them. */
  listings: Listing[];
}

/** Those that have something to sell, in the store's order. `wanted` spares working out the rest. */
export function aislesOf(menu: Menu, wanted: (category: string) => boolean = () => true): Aisle[] {
  return rowOrder(menu.store)
    .filter(wanted)
    .flatMap((category) => findAisle(menu, category) ?? [])
    .filter(({ listings }) => listings.length > 0);
}

export function isPlainCategory(category: string): boolean {
  return category === "sale" || isKind(category);
}

const filled = new WeakMap<Menu, Map<string, Aisle>>();

export function findAisle(menu: Menu, category: string): Aisle | undefined {
  const aisles = filled.get(menu) ?? new Map<string, Aisle>();
  const aisle = aisles.get(category) ?? deepFreeze(fillAisle(menu, category));
  if (aisle) filled.set(menu, aisles.set(category, aisle));
  return aisle;
}

function fillAisle(menu: Menu, category: string): Aisle | undefined {
  const { store, listings } = menu;
  const plain = { category, title: null, description: null, hasRow: true };
  if (category === "sale") return { ...plain, listings: listings.filter(isOnSale) };
  if (isKind(category)) {
    return { ...plain, listings: listings.filter((it) => it.product.kind === category && isInStock(it)) };
  }
  if (category === "best_selling" || category === "magic_row") {
    return {
      ...plain,
      // Every reader shares an aisle, so it is translated where it is presented.
      title: store.custom_product_type_labels[category] || asWritten(() => COMPUTED_ROWS[category]),
      hasRow: !store.hidden_menu_rows.includes(category),
      listings: category === "best_selling" ? enoughBestSellers(menu) : enoughRecommended(menu),
    };
  }
  const collection = store.collections[collectionKeys(store.collections).indexOf(category)];
  if (!collection) return undefined;
  const { title, description, max_price, has_row } = collection;
  return {
    category,
    title,
    description,
    ...(max_price !== null && !store.hide_prices && { max_price }),
    hasRow: has_row,
    listings: collected(collection, listings, menu.byId),
  };
}

function enoughBestSellers(menu: Menu): Listing[] {
  const found = bestSellers(menu);
  return found.length >= LEAST_BEST_SELLERS ? found : [];
}

function enoughRecommended(menu: Menu): Listing[] {
  const found = recommendedRow(menu, enoughBestSellers(menu).slice(0, ROW_LENGTH));
  const kinds = new Set(found.map(({ product }) => product.kind));
  return found.length >= LEAST_TO_RECOMMEND.products && kinds.size >= LEAST_TO_RECOMMEND.kinds ? found : [];
}
