import type { HandlerResponse } from "../../core/contract/endpoint.ts";
import * as calls from "../../core/contract/products.ts";
import { listSpecials } from "../../core/contract/specials.ts";
import { translated } from "../../core/words/t.ts";
import type { Shopper } from "../features/accounts/sessions.ts";
import type { Menu } from "../features/menu/catalogs.ts";
import { requireListing } from "../features/menu/catalogs.ts";
import type { Listing } from "../features/menu/listing.ts";
import { presentProduct } from "../features/menu/present.ts";
import { ROW_LENGTH, relatedTo } from "../features/menu/recommendations/recommend.ts";
import { type Aisle, aislesOf, findAisle, isPlainCategory } from "../features/menu/rows.ts";
import { searchMenu } from "../features/menu/search.ts";
import { eligibleListings, publicSpecials, specialsNamedBy } from "../features/menu/specials.ts";
import type { Services } from "../services.ts";
import { type Route, route } from "./route.ts";

const COLLECTION_PICTURES = 3;

type PresentedRow = HandlerResponse<typeof calls.listMenuRows>["rows"][number];

export const menuRoutes: Route[] = [
  route(calls.listMenuProducts, async ({ params, query: asked, shopper }, { catalogs, now }) => {
    const menu = await catalogs.menu(params.id, now(), shopper);
    const query = menu.store.hide_prices ? { ...asked, min_price: undefined, max_price: undefined } : asked;
    const { listings, ...outcome } = await searchMenu(menu, partOf(menu, query), query);
    return {
      ...outcome,
      products: listings.map((listing) => presentProduct(listing, params.id)),
      max_price: query.collection ? findAisle(menu, query.collection)?.max_price : undefined,
    };
  }),

  route(calls.listMenuRows, async ({ params, shopper }, { catalogs, now }) => {
    const menu = await catalogs.menu(params.id, now(), shopper);
    const showsSpecials = menu.store.specials_row_configs?.enabled ?? true;
    return {
      rows: aislesOf(menu)
        .filter((aisle) => aisle.hasRow)
        .map((aisle) => presentAisle(aisle, params.id, ROW_LENGTH)),
      specials: (showsSpecials ? publicSpecials(menu, now()) : [])
        .filter(({ status, hidden_from_row }) => status === "today" && !hidden_from_row)
        .slice(0, ROW_LENGTH),
    };
  }),

  route(calls.listMenuCategories, async ({ params, shopper }, { catalogs, now }) => {
    const menu = await catalogs.menu(params.id, now(), shopper);
    const categories = aislesOf(menu, isPlainCategory).map(({ category, listings }) => ({
      category,
      total: listings.length,
    }));
    // A bundle or a discount on the whole order lowers no one price, and still has a page.
    const hasSpecials = publicSpecials(menu, now()).some(
      (it) => it.status === "today" && !it.hidden_from_page,
    );
    if (hasSpecials && categories.length > 0 && !categories.some(({ category }) => category === "sale")) {
      categories.unshift({ category: "sale", total: 0 });
    }
    return {
      categories,
      has_collections: menu.store.collections.length > 0,
      has_reviews: menu.rating !== null,
    };
  }),

  route(calls.listCollections, async ({ params, shopper }, { catalogs, now }) => ({
    collections: aislesOf(await catalogs.menu(params.id, now(), shopper), (it) => !isPlainCategory(it)).map(
      (aisle) => presentAisle(aisle, params.id, COLLECTION_PICTURES),
    ),
  })),

  route(listSpecials, async ({ params, query, shopper }, { catalogs, now }) => {
    const menu = await catalogs.menu(params.id, now(), shopper);
    const { special_id, product_id, first } = query;
    const wanted = product_id ? specialsNamedBy(menu.byId.get(product_id)) : menu.specials;
    const specials = publicSpecials(
      { ...menu, specials: wanted.filter(({ id }) => id === (special_id ?? id)) },
      now(),
    );
    if (!first) return { specials };
    return {
      specials: specials.filter((it) => it.status === "today" && !it.hidden_from_page).slice(0, first),
    };
  }),

  route(calls.listRelatedProducts, async ({ params, query, shopper }, { catalogs, now }) => {
    const menu = await catalogs.menu(query.store_id, now(), shopper);
    const related = relatedTo(menu, requireListing(menu, params.id));
    return { products: related.map((listing) => presentProduct(listing, query.store_id)) };
  }),

  route(calls.getProduct, ({ params, query, shopper }, services) =>
    oneProduct(services, shopper, query.store_id, params.id),
  ),

  route(calls.getMaterializedProduct, ({ query, shopper }, services) =>
    oneProduct(services, shopper, query.store_id, query.product_id),
  ),
];

function partOf(menu: Menu, { special_id, bundle_part, collection }: calls.MenuQuery): Listing[] {
  if (special_id) return eligibleListings(menu, special_id, bundle_part);
  return collection ? (findAisle(menu, collection)?.listings ?? []) : menu.listings;
}

function presentAisle({ listings, ...aisle }: Aisle, storeId: number, length: number): PresentedRow {
  const products = listings.slice(0, length).map((listing) => presentProduct(listing, storeId));
  return {
    ...aisle,
    title: translated(aisle.title),
    description: translated(aisle.description),
    total: listings.length,
    products,
  };
}

async function oneProduct(
  { catalogs, now }: Services,
  shopper: Shopper | null,
  storeId: number,
  productId: number,
): Promise<HandlerResponse<typeof calls.getProduct>> {
  return {
    product: presentProduct(requireListing(await catalogs.menu(storeId, now(), shopper), productId), storeId),
  };
}
