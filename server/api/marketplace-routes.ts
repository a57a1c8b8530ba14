import * as calls from "../../core/contract/marketplace.ts";
import { notFound } from "../api-error.ts";
import { storesIn } from "../features/marketplace/area.ts";
import { brandsOn } from "../features/marketplace/brands.ts";
import { listedStores } from "../features/marketplace/listed-stores.ts";
import { locate } from "../features/marketplace/locate.ts";
import { assortmentsAt } from "../features/marketplace/market.ts";
import { placeTree } from "../features/marketplace/places.ts";
import { findOffers, findProducts } from "../features/marketplace/products.ts";
import { findStores } from "../features/marketplace/store-search.ts";
import { alphabet } from "../features/menu/alphabet.ts";
import { type Route, route } from "./route.ts";

export const marketplaceRoutes: Route[] = [
  route(calls.listStoreIds, async ({ query }, services) => ({
    store_ids: (await storesIn(services, query)).map(({ store }) => store.id),
  })),

  route(calls.searchStores, ({ query }, services) => findStores(services, query)),

  route(calls.listPlaces, async (_, { db }) => ({ places: placeTree(await listedStores(db)) })),

  route(calls.locateShopper, ({ body }, services) => locate(services, body)),

  route(calls.searchProducts, ({ query }, services) => findProducts(services, query)),

  route(calls.listProductOffers, ({ params, query }, services) => findOffers(services, params.key, query)),

  route(calls.listBrands, async ({ query }, services) => {
    const assortments = await assortmentsAt(services, await storesIn(services, query));
    const brands = (await brandsOn(assortments)).sort((a, b) => alphabet.compare(a.name, b.name));
    if (query.top) brands.sort((a, b) => b.product_count - a.product_count);
    return { brands: brands.slice(0, query.top) };
  }),

  route(calls.getBrand, async ({ params }, services) => ({
    brand: (await brandsOn(await assortmentsAt(services), params.id))[0] ?? notFound("Brand"),
  })),
];
