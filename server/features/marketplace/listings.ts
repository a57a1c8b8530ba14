import { sql } from "kysely";
import { LRUCache } from "lru-cache";
import { batches } from "../../batches.ts";
import { storedProduct } from "../../db/stored/settings.ts";
import type { Db } from "../../db/tables.ts";
import { giveWay } from "../../give-way.ts";
import { listingOf } from "../menu/catalog.ts";
import type { Listing } from "../menu/listing.ts";
import type { Assortment } from "./assortment.ts";

const AT_ONCE = 50;

export interface Stocked {
  assortment: Assortment;
  row: number;
}

/** They share the index's offers, so their stock stays true. Each goes by its first, which no later index has. */
const recent = new LRUCache<object, Listing>({ max: 4000 });

function keyOf({ assortment, row }: Stocked): object {
  return assortment.index.offersAt(row)[0] ?? {};
}

/** Reads the rest of the products that an answer shows. One that was just deleted or hidden is left out. */
export async function withListings<T extends Stocked>(
  db: Db,
  picks: readonly T[],
): Promise<(T & { listing: Listing })[]> {
  const listings = new Map(picks.map((pick) => [pick, recent.get(keyOf(pick))]));
  for (const batch of batches(
    picks.filter((pick) => !listings.get(pick)),
    AT_ONCE,
  )) {
    const keys = batch.map(({ assortment, row }) => ({
      store_id: assortment.store.id,
      id: assortment.index.idAt(row),
    }));
    const wanted = keys.map(({ store_id, id }) => sql`(store_id = ${store_id} and id = ${id})`);
    const { rows } = await sql<{ store_id: number; id: number; details: string }>`
      select store_id, id, details from products where ${sql.join(wanted, sql` or `)}`.execute(db);
    for (const pick of batch) {
      const { assortment } = pick;
      const productId = assortment.index.idAt(pick.row);
      const row = rows.find(({ store_id, id }) => store_id === assortment.store.id && id === productId);
      const details = row && storedProduct.read(row.details);
      if (!details?.visible) continue;
      const product = { id: productId, offers: assortment.index.offersAt(pick.row), ...details };
      const listing = listingOf(product, assortment.terms, assortment.onOffer);
      listings.set(pick, listing);
      recent.set(keyOf(pick), listing);
    }
    await giveWay();
  }
  return picks.flatMap((pick) => {
    const listing = listings.get(pick);
    return listing ? { ...pick, listing } : [];
  });
}
