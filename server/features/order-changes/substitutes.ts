import * as v from "valibot";
import { MenuQuery } from "../../../core/contract/products.ts";
import type { ProductChoice } from "../../../core/contract/staff/order-changes.ts";
import type { Product } from "../../../core/model/product.ts";
import { asSoldTo } from "../../../core/model/product.ts";
import { BUNDLE_PARTS, type Special } from "../../../core/model/special.ts";
import { partsOf } from "../../../core/model/special-types.ts";
import { coversItem } from "../../../core/pricing/selectors.ts";
import { isInBundle } from "../../../core/pricing/specials/bundle.ts";
import type { Item } from "../../../core/pricing/types.ts";
import type { Db } from "../../db/tables.ts";
import type { Services } from "../../services.ts";
import { readSoldLines } from "../checkout/sale.ts";
import { loadProducts } from "../menu/queries.ts";
import { likeness } from "../menu/recommendations/likeness.ts";
import { byScore } from "../menu/recommendations/standing.ts";
import { searchMenu } from "../menu/search.ts";
import type { ReservationRow } from "../reservations/queries.ts";
import { readContents } from "./contents.ts";

type Choice = v.InferInput<typeof ProductChoice>;

const MOST_SHOWN = 12;
/** Beside a likeness of at most 1: it outweighs everything but being of the same kind. */
const SPECIAL_WORTH = 0.3;

/** The order's products, with what there would be for sale if it held none. */
export async function ownProducts(db: Db, order: ReservationRow): Promise<Choice[]> {
  const ids = (await readSoldLines(db, order.id)).map((line) => line.product_id);
  return [...(await loadProducts(db, order.store_id, ids, order.id)).values()].map((it) =>
    choiceOf(asSoldTo(order.customer_type, it)),
  );
}

export async function substitutesFor(
  { db, catalogs, now }: Services,
  order: ReservationRow,
  { product_id, q }: { product_id?: number | undefined; q: string },
): Promise<(Choice & { special: string | null })[]> {
  const menu = await (order.customer_type === "medical" ? catalogs.forPatients() : catalogs).menu(
    order.store_id,
    now(),
  );
  const { lines, specials, terms } = await readContents(db, order);
  const original = menu.byId.get(product_id ?? 0)?.product;
  const line = lines.find((it) => it.product_id === product_id);
  const used = (terms ?? menu).specials.filter(({ id }) => specials.some((it) => it.special_id === id));
  const sharedSpecial = (product: Product): Special | undefined => {
    if (!original || !line) return undefined;
    const item = { weight: line.price_id, price: line.unit_price };
    return used.find((special) => coversBoth(special, { ...item, product: original }, { ...item, product }));
  };

  const isSearch = q.trim() !== "";
  const listings = isSearch
    ? (await searchMenu(menu, menu.listings, v.parse(MenuQuery, { q, per_page: MOST_SHOWN + 1 }))).listings
    : menu.listings;
  let products = listings
    .map((listing) => listing.product)
    .filter(
      (product) =>
        product.id !== product_id && product.visible && product.offers.some((it) => it.stock !== 0),
    );
  if (original && !isSearch) {
    products = byScore(products, (it) => likeness(original, it) + (sharedSpecial(it) ? SPECIAL_WORTH : 0));
  }
  return products
    .slice(0, MOST_SHOWN)
    .map((product) => ({ ...choiceOf(product), special: sharedSpecial(product)?.title ?? null }));
}

function coversBoth(special: Special, ...items: Item[]): boolean {
  if (!partsOf(special)) return items.every((item) => coversItem(special.rules, item));
  return BUNDLE_PARTS.some((part) => items.every((item) => isInBundle(part, special, item)));
}

function choiceOf({ id, name, brand, amount, offers }: Product): Choice {
  const inStock = offers.filter((offer) => offer.stock !== 0);
  return {
    product_id: id,
    name,
    brand,
    amount,
    offers: inStock.map(({ weight, price, stock }) => ({ price_id: weight, price, for_sale: stock })),
  };
}
