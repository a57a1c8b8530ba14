import { type Instant, MINUTE } from "../../../core/model/fulfilment.ts";
import type { Product } from "../../../core/model/product.ts";
import { availableOffers } from "../../../core/rules/quantity.ts";
import { RELEASED_STATUSES } from "../../../core/rules/reservation-status.ts";
import type { Db } from "../../db/tables.ts";
import type { Menu } from "../menu/catalogs.ts";
import type { Listing } from "../menu/listing.ts";

const TOPPER_COUNT = 8;
const MOST_OF_ONE_KIND = 3;
const RECENT_ORDERS = 1000;
const RECENT = 90 * 24 * 60 * MINUTE;

/** One shared order is chance, and showing it would tell a stranger what one person bought. */
const LEAST_SHARED_ORDERS = 2;

interface Sales {
  /** Orders that held the product. */
  orders: number;
  /** Those that also held something in this bag. */
  shared: number;
}

/**
 * What to add to a bag: first what others bought with it, then small things of other kinds, best sellers first.
 * A shop with no orders yet starts from its menu's own order.
 */
export async function cartToppers(db: Db, menu: Menu, bagIds: number[], now: Instant): Promise<Listing[]> {
  if (menu.store.hide_prices) return [];
  const sales = await recentSales(db, menu.store.id, bagIds, now);
  const bagKinds = new Set(bagIds.map((id) => menu.byId.get(id)?.product.kind));
  const candidates = menu.listings
    .filter(({ product }) => !bagIds.includes(product.id) && availableOffers(product).length > 0)
    .map((listing) => ({ listing, price: lowestPrice(listing.product) }));
  const middlePrice =
    candidates.map((it) => it.price).sort((a, b) => a - b)[(candidates.length - 1) >> 1] ?? 0;

  const ranked = candidates
    .map(({ listing, price }) => {
      const { orders, shared } = sales.get(listing.product.id) ?? { orders: 0, shared: 0 };
      return {
        listing,
        orders,
        // The cosine of the two sets of orders, but for a constant: what goes into every order is no match.
        affinity: shared >= LEAST_SHARED_ORDERS ? shared / Math.sqrt(orders) : 0,
        fit: Number(!bagKinds.has(listing.product.kind)) + Number(price <= middlePrice),
      };
    })
    .sort((a, b) => b.affinity - a.affinity || b.fit - a.fit || b.orders - a.orders);
  return varied(ranked.map((it) => it.listing));
}

function lowestPrice(product: Product): number {
  return Math.min(...availableOffers(product).map((offer) => offer.price));
}

/** Keeps one kind from filling the row, unless the menu has nothing else. */
function varied(ranked: Listing[]): Listing[] {
  const seen = new Map<string, number>();
  const [first, rest]: [Listing[], Listing[]] = [[], []];
  for (const listing of ranked) {
    const count = (seen.get(listing.product.kind) ?? 0) + 1;
    seen.set(listing.product.kind, count);
    (count <= MOST_OF_ONE_KIND ? first : rest).push(listing);
  }
  return [...first, ...rest].slice(0, TOPPER_COUNT);
}

async function recentSales(
  db: Db,
  storeId: number,
  bagIds: number[],
  now: Instant,
): Promise<Map<number, Sales>> {
  const recent = db
    .selectFrom("reservations")
    .select("id")
    .where("store_id", "=", storeId)
    .where("created_at", ">", now - RECENT)
    .where("status", "not in", RELEASED_STATUSES)
    .orderBy("created_at", "desc")
    .limit(RECENT_ORDERS);
  const lines = await db
    .selectFrom("reservation_lines")
    .select(["reservation_id", "product_id"])
    .distinct()
    .where("reservation_id", "in", recent)
    .execute();

  const alike = new Set(lines.filter((it) => bagIds.includes(it.product_id)).map((it) => it.reservation_id));
  const sales = new Map<number, Sales>();
  for (const { reservation_id, product_id } of lines) {
    const { orders, shared } = sales.get(product_id) ?? { orders: 0, shared: 0 };
    sales.set(product_id, { orders: orders + 1, shared: shared + Number(alike.has(reservation_id)) });
  }
  return sales;
}
