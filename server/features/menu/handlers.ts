import type { HandlerResponse } from "../../../core/contract/endpoint.ts";
import {
  getMaterializedProduct,
  getProduct,
  listMenuCategories,
  listMenuProducts,
  listMenuRows,
} from "../../../core/contract/products.ts";
import { listSpecials } from "../../../core/contract/specials.ts";
import { ApiError } from "../../http/api-error.ts";
import { type Route, route } from "../../http/route.ts";
import type { Services } from "../../services.ts";
import { presentProduct } from "./present.ts";
import { menuCategories } from "./rows.ts";
import { searchMenu } from "./search.ts";
import { eligibleListings, publicSpecials } from "./specials.ts";

const ROW_LENGTH = 8;

export const menuRoutes: Route[] = [
  route(listMenuProducts, async ({ params, query }, { catalogs, now }) => {
    const menu = await catalogs.menu(params.id, now());
    const among = query.special_id
      ? eligibleListings(menu, query.special_id, query.bundle_part)
      : menu.listings;
    const { listings, total, facets } = searchMenu(among, query);
    return { products: listings.map((listing) => presentProduct(listing, params.id)), total, facets };
  }),

  route(listMenuRows, async ({ params }, { catalogs, now }) => ({
    rows: menuCategories(await catalogs.menu(params.id, now())).map(({ category, listings }) => ({
      category,
      total: listings.length,
      products: listings.slice(0, ROW_LENGTH).map((listing) => presentProduct(listing, params.id)),
    })),
  })),

  route(listMenuCategories, async ({ params }, { catalogs, now }) => ({
    categories: menuCategories(await catalogs.menu(params.id, now())).map(({ category, listings }) => ({
      category,
      total: listings.length,
    })),
  })),

  route(listSpecials, async ({ params }, { catalogs, now }) => ({
    specials: publicSpecials(await catalogs.menu(params.id, now()), now()),
  })),

  route(getProduct, ({ params, query }, services) => oneProduct(services, query.store_id, params.id)),

  route(getMaterializedProduct, ({ query }, services) =>
    oneProduct(services, query.store_id, query.product_id),
  ),
];

async function oneProduct(
  { catalogs, now }: Services,
  storeId: number,
  productId: number,
): Promise<HandlerResponse<typeof getProduct>> {
  const listing = (await catalogs.menu(storeId, now())).byId.get(productId);
  if (!listing?.product.visible) throw new ApiError("product_not_found", "Product not found");
  return { product: presentProduct(listing, storeId) };
}
