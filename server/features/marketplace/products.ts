import { LRUCache } from "lru-cache";
import * as v from "valibot";
import type { HandlerResponse } from "../../../core/contract/endpoint.ts";
import type { Brand, ProductQuery, searchProducts } from "../../../core/contract/marketplace.ts";
import { listMenuProducts } from "../../../core/contract/products.ts";
import { KINDS } from "../../../core/model/kinds.ts";
import type { Cents, Currency } from "../../../core/model/money.ts";
import { availableOffers } from "../../../core/rules/quantity.ts";
import { slugify } from "../../../core/rules/slug.ts";
import { pageOf } from "../../db/paging.ts";
import { isOnSale, type Listing } from "../menu/listing.ts";
import { presentProduct } from "../menu/present.ts";
import { searchMenu } from "../menu/search.ts";
import { currencyOf } from "../stores/present.ts";
import { countStores, groupStock, type Shelf, type Stocked } from "./stock.ts";

const AREAS_KEPT = 16;

const joined = new LRUCache<string, { parts: Listing[][]; all: Listing[] }>({ max: AREAS_KEPT });

/** The search indexes a list once, so an area keeps its list until one of its menus changes. */
function joinMenus(shelves: Shelf[]): Listing[] {
  const ordered = shelves.toSorted((a, b) => a.store.id - b.store.id);
  const parts = ordered.map(({ listings }) => listings);
  const area = ordered.map(({ store }) => store.id).join();
  let entry = joined.get(area);
  if (!entry?.parts.every((part, index) => part === parts[index])) entry = { parts, all: takeTurns(parts) };
  joined.set(area, entry);
  return entry.all;
}

/** Every store's first, then every store's second, so that no one menu fills the top. */
function takeTurns(menus: Listing[][]): Listing[] {
  return menus
    .flatMap((menu) => menu.map((listing, rank) => ({ listing, rank })))
    .sort((a, b) => a.rank - b.rank)
    .map(({ listing }) => listing);
}

export function cheapest({ listing }: Stocked): Cents | null {
  const prices = availableOffers(listing.product).flatMap(
    ({ weight }) => listing.prices.get(weight)?.amount ?? [],
  );
  return prices.length > 0 ? Math.min(...prices) : null;
}

/** In the currency of most of the stores that show a price, since two cannot be compared. */
function lowestPrice(group: Stocked[]): { amount: Cents; currency: Currency } | undefined {
  const priced = group.filter((item) => cheapest(item) !== null);
  const [most] = groupStock(priced, ({ store }) => currencyOf(store)).sort((a, b) => b.length - a.length);
  return (
    most && {
      amount: Math.min(...most.flatMap((item) => cheapest(item) ?? [])),
      currency: currencyOf(most[0].store),
    }
  );
}

/** As the store's own card would show it. */
function hasSpecial({ listing, store }: Stocked): boolean {
  return listing.specials.length > 0 && presentProduct(listing, store.id).special_id !== null;
}

export function findProducts(shelves: Shelf[], query: ProductQuery): HandlerResponse<typeof searchProducts> {
  const { q, sort, category, brand_id } = query;
  const stock = shelves
    .flatMap((shelf) => shelf.stock)
    .filter(({ brand }) => !brand_id || brand?.id === brand_id);
  const byListing = new Map(stock.map((item) => [item.listing, item]));
  const filter = category === "sale" ? { deals: category } : { category };
  const { listings, corrected } = searchMenu(joinMenus(shelves), {
    ...v.parse(listMenuProducts.query, { q, sort, ...filter }),
    per_page: Number.MAX_SAFE_INTEGER,
  });
  const groups = groupStock(
    listings.flatMap((listing) => byListing.get(listing) ?? []),
    ({ key }) => key,
  ).map((group) => ({ group, lowest: lowestPrice(group) }));
  // The search met each product at every store's price, but its card shows only one.
  if (sort === "price_desc") groups.sort((a, b) => (b.lowest?.amount ?? -1) - (a.lowest?.amount ?? -1));
  if (sort === "price_asc")
    groups.sort((a, b) => (a.lowest?.amount ?? Number.MAX_VALUE) - (b.lowest?.amount ?? Number.MAX_VALUE));
  const hasTwoCurrencies = new Set(shelves.map(({ store }) => currencyOf(store))).size > 1;
  return {
    products: pageOf(groups, query).map(({ group, lowest }) => ({
      key: group[0].key,
      product: presentProduct(group[0].listing, group[0].store.id),
      store_count: countStores(group),
      lowest_price: lowest?.amount ?? null,
      currency: (hasTwoCurrencies && lowest?.currency) || null,
      has_special: group.some(hasSpecial),
    })),
    total: groups.length,
    corrected_q: corrected,
    categories: (["sale", ...KINDS] as const).filter((it) =>
      stock.some(({ listing }) => (it === "sale" ? isOnSale(listing) : listing.product.kind === it)),
    ),
  };
}

export function brandsOn(shelves: Shelf[]): Brand[] {
  const stock = shelves.flatMap((shelf) => shelf.stock);
  return groupStock(stock, ({ brand }) => brand?.id).flatMap((group) => {
    const { brand } = group[0];
    if (!brand) return [];
    const product_count = new Set(group.map(({ key }) => key)).size;
    return { ...brand, slug: slugify(brand.name) || "brand", product_count, store_count: countStores(group) };
  });
}
