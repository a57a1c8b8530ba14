import * as calls from "../../../core/contract/marketplace.ts";
import { notFound } from "../../http/api-error.ts";
import { type Route, route } from "../../http/route.ts";
import { presentProduct } from "../menu/present.ts";
import { productNotFound } from "../menu/queries.ts";
import { alphabet } from "../menu/sorting.ts";
import { storeSeo } from "../seo/store-seo.ts";
import { presentNearby, storesIn } from "./area.ts";
import { brandsOn } from "./brands.ts";
import { listedStores } from "./listed-stores.ts";
import { locate } from "./locate.ts";
import { placeTree } from "./places.ts";
import { findProducts } from "./products.ts";
import { allShelves, shelvesAt, stockOn } from "./stock.ts";
import { findStores } from "./store-search.ts";

export const marketplaceRoutes: Route[] = [
  route(calls.listStoreIds, async ({ query }, services) => ({
    store_ids: (await storesIn(services, query)).map(({ store }) => store.id),
  })),

  route(calls.searchStores, ({ query }, services) => findStores(services, query)),

  route(calls.listPlaces, async (_, { db }) => ({ places: placeTree(await listedStores(db)) })),

  route(calls.locateShopper, ({ body }, services) => locate(services, body)),

  route(calls.searchProducts, async ({ query }, services) =>
    findProducts(await shelvesAt(services, await storesIn(services, query)), query),
  ),

  route(calls.listProductOffers, async ({ params, query }, services) => {
    const stock = stockOn(await allShelves(services));
    // A link may carry a store's own id for the product.
    const found =
      stock.find(({ key }) => key === params.key) ??
      stock.find(({ listing }) => `${listing.product.id}` === params.key);
    if (!found) productNotFound();
    const everywhere = stock.filter(({ key }) => key === found.key);
    return {
      key: found.key,
      product: presentProduct(found.listing, found.store.id),
      brand_id: found.brand?.id ?? null,
      offers: (await storesIn(services, query)).flatMap((nearby) =>
        everywhere
          .filter(({ store }) => store.id === nearby.store.id)
          .map(({ store, listing }) => ({
            store: presentNearby(nearby, services.now()),
            product: presentProduct(listing, store.id),
          })),
      ),
    };
  }),

  route(calls.listBrands, async ({ query }, services) => {
    const shelves = await shelvesAt(services, await storesIn(services, query));
    const brands = brandsOn(stockOn(shelves)).sort((a, b) => alphabet.compare(a.name, b.name));
    if (query.top) brands.sort((a, b) => b.product_count - a.product_count);
    return { brands: brands.slice(0, query.top) };
  }),

  route(calls.getBrand, async ({ params }, services) => ({
    brand:
      brandsOn(stockOn(await allShelves(services))).find(({ id }) => id === params.id) ?? notFound("Brand"),
  })),

  route(calls.getStoreSeo, async ({ params }, services) => ({ seo: await storeSeo(services, params.id) })),
];
