import type { HandlerResponse } from "../../../core/contract/endpoint.ts";
import type {
  Area,
  listProductOffers,
  ProductQuery,
  searchProducts,
} from "../../../core/contract/marketplace.ts";
import { KINDS } from "../../../core/model/kinds.ts";
import { forEachInTurns } from "../../give-way.ts";
import { groupBy } from "../../group-by.ts";
import type { Services } from "../../services.ts";
import type { Scope } from "../menu/menu-index.ts";
import { presentProduct } from "../menu/present.ts";
import { productNotFound } from "../menu/queries.ts";
import type { Located } from "../menu/search.ts";
import { searchMenus } from "../menu/search.ts";
import { presentNearby, storesIn } from "./area.ts";
import type { Assortment, Range } from "./assortment.ts";
import type { Stocked } from "./listings.ts";
import { withListings } from "./listings.ts";
import { assortmentsAt, marketOf } from "./market.ts";

function scopeOfRange({ scope, inStock }: Assortment, range: Range | undefined): Scope {
  if (range === inStock) return scope;
  const forSale = new Int32Array(range ? scope.forSale.length : 0);
  for (const row of range?.rows ?? []) forSale[row] = scope.forSale[row] ?? 0;
  return { ...scope, forSale };
}

/** As the store's own card would show it. */
function hasSpecial({ scope, row }: Located): boolean {
  return ((scope.forSale[row] ?? 0) & (scope.index.columns.special[row] ?? 0)) !== 0;
}

export async function findProducts(
  services: Services,
  query: ProductQuery,
): Promise<HandlerResponse<typeof searchProducts>> {
  const { category, brand_id } = query;
  const assortments = await assortmentsAt(services, await storesIn(services, query));
  const ranges = assortments.map(({ inStock }) => (brand_id ? inStock.brands.get(brand_id) : inStock));
  const { found, facets, ...outcome } = await searchMenus(
    assortments.map((assortment, at) => scopeOfRange(assortment, ranges[at])),
    {
      ...query,
      category: category.filter((it) => it !== "sale"),
      deals: category.includes("sale") ? ["sale", ...query.deals] : query.deals,
    },
  );
  const picks = found.map((product) => ({
    ...product,
    assortment: assortments.find(({ index }) => index === product.shown.scope.index) as Assortment,
    row: product.shown.row,
  }));
  const hasTwoCurrencies = new Set(assortments.map(({ index }) => index.currency)).size > 1;
  const { naming } = marketOf(services.db);
  const chosen = new Map(query.brand.map((name) => [naming.brandOf(name)?.id, name]));
  return {
    ...outcome,
    products: (await withListings(services.db, picks)).map(
      ({ assortment, row, listing, listings, lowest }) => ({
        key: assortment.keyAt(row),
        product: presentProduct(listing, assortment.store.id),
        store_count: new Set(listings.map(({ scope }) => scope)).size,
        lowest_price: lowest?.amount ?? null,
        currency: (hasTwoCurrencies && lowest?.currency) || null,
        has_special: listings.some(hasSpecial),
      }),
    ),
    facets: {
      ...facets,
      // A chosen brand goes by the name that it was chosen by.
      brand: facets.brand.map(({ value, count }) => ({
        value: chosen.get(naming.brandOf(value)?.id) ?? value,
        count,
      })),
    },
    categories: (["sale", ...KINDS] as const).filter((it) =>
      ranges.some((range) => range?.categories.has(it)),
    ),
  };
}

export async function findOffers(
  services: Services,
  keyOrId: string,
  area: Area,
): Promise<HandlerResponse<typeof listProductOffers>> {
  const assortments = await assortmentsAt(services);
  const stocking = (key: string): Stocked[] =>
    assortments.flatMap((assortment) => assortment.rowsOf(key).map((row) => ({ assortment, row })));
  let everywhere = stocking(keyOrId);
  let [first] = everywhere;
  // A link may carry a store's own id for the product.
  for (const assortment of !first && /^\d+$/.test(keyOrId) ? assortments : []) {
    const row = assortment.index.rowOf(Number(keyOrId));
    if (!assortment.scope.forSale[row]) continue;
    first = { assortment, row };
    everywhere = stocking(assortment.keyAt(row));
    break;
  }
  const [found] = await withListings(services.db, first ? [first] : []);
  if (!found) productNotFound();
  const byStore = groupBy(everywhere, ({ assortment }) => assortment.store.id);
  const near = (await storesIn(services, area)).flatMap((nearby) =>
    (byStore.get(nearby.store.id) ?? []).map((stocked) => ({ ...stocked, nearby })),
  );
  const offers: HandlerResponse<typeof listProductOffers>["offers"] = [];
  await forEachInTurns(await withListings(services.db, near), ({ nearby, listing }) => {
    offers.push({
      store: presentNearby(nearby, services.now()),
      product: presentProduct(listing, nearby.store.id),
    });
  });
  return {
    key: found.assortment.keyAt(found.row),
    product: presentProduct(found.listing, found.assortment.store.id),
    brand_id: found.assortment.brandAt(found.row)?.id ?? null,
    offers,
  };
}
