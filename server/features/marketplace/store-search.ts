import type { HandlerResponse } from "../../../core/contract/endpoint.ts";
import type { StoreQuery, searchStores } from "../../../core/contract/marketplace.ts";
import type { StoreSort } from "../../../core/model/shopping.ts";
import type { Store } from "../../../core/model/store.ts";
import { DAY } from "../../../core/model/time.ts";
import { RELEASED_STATUSES } from "../../../core/rules/reservation-status.ts";
import { ApiError } from "../../api-error.ts";
import { pageOf } from "../../db/paging.ts";
import type { Services } from "../../services.ts";
import { comparable } from "../menu/product-key.ts";
import { readTerm } from "../menu/spelling.ts";
import { termsIn } from "../menu/terms.ts";
import { Vocabulary } from "../menu/vocabulary.ts";
import type { Nearby } from "./area.ts";
import { presentNearby, storesIn } from "./area.ts";
import type { Assortment } from "./assortment.ts";
import { assortmentsAt } from "./market.ts";
import { placesOf } from "./places.ts";

const POPULARITY_DAYS = 30;
const MOST_WORDS = 12;

function factsOf(store: Store): (string | null)[] {
  return [store.name, store.address, store.state, store.zip, ...placesOf(store).map(({ name }) => name)];
}

/** A word that no store has is taken as misspelled. */
function matching<T extends { store: Store }>(all: T[], { q, place }: StoreQuery): T[] {
  if (!q.trim() && !place) return all;
  const texts = all.map(({ store }) => factsOf(store).map(comparable).join());
  const correct = (word: string): string | undefined => {
    const known = termsIn(all.flatMap(({ store }) => factsOf(store)).join(" ")).map((term) => term.word);
    return readTerm(word, new Vocabulary([...new Set(known)])).correction;
  };
  const words = q
    .split(/[\s,]+/, MOST_WORDS)
    .map(comparable)
    .map((word) => (texts.some((text) => text.includes(word)) ? word : (correct(word) ?? word)));
  return all.filter(
    ({ store }, index) =>
      (!place || placesOf(store).some(({ path }) => path === place)) &&
      words.every((word) => texts[index]?.includes(word)),
  );
}

async function recentOrders({ db, now }: Services): Promise<Map<number, number>> {
  const rows = await db
    .selectFrom("reservations")
    .select((row) => ["store_id", row.fn.countAll().as("orders")])
    .where("created_at", ">", now() - POPULARITY_DAYS * DAY)
    .where("status", "not in", RELEASED_STATUSES)
    .groupBy("store_id")
    .execute();
  return new Map(rows.map(({ store_id, orders }) => [store_id, Number(orders)]));
}

export async function findStores(
  services: Services,
  query: StoreQuery,
): Promise<HandlerResponse<typeof searchStores>> {
  const { sort, brand_id } = query;
  if (sort === "productCountForBrand" && !brand_id)
    throw new ApiError("invalid_request", "Sorting by productCountForBrand needs a brand_id.");
  const nearby = matching(await storesIn(services, query), query);
  const ofBrand = ({ inStock }: Assortment): number => inStock.brands.get(brand_id ?? "")?.rows.length ?? 0;
  const orders = sort === "popularity" ? await recentOrders(services) : undefined;
  // Lowest first. Ties stay nearest first.
  const rankOf: Record<StoreSort, (assortment: Assortment) => number> = {
    proximity: () => 0,
    popularity: ({ store }) => -(orders?.get(store.id) ?? 0),
    // A store that hides its prices comes last.
    price: ({ inStock }) => inStock.medianPrice ?? Number.MAX_VALUE,
    productCount: ({ inStock }) => -inStock.rows.length,
    productCountForBrand: (assortment) => -ofBrand(assortment),
  };
  const ranked = (await assortmentsAt(services, nearby))
    .filter((assortment) => !brand_id || ofBrand(assortment) > 0)
    .map((assortment) => ({ assortment, rank: rankOf[sort](assortment) }))
    .sort((a, b) => a.rank - b.rank);
  return {
    stores: pageOf(ranked, query).map(({ assortment }) => ({
      ...presentNearby(
        nearby.find(({ store }) => store.id === assortment.store.id) as Nearby,
        services.now(),
      ),
      product_count: assortment.inStock.rows.length,
      brand_product_count: brand_id ? ofBrand(assortment) : null,
    })),
    total: ranked.length,
  };
}
