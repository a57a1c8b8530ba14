import { sql } from "kysely";
import { type Rating, ratingOf } from "../../../core/model/review.ts";
import type { Store } from "../../../core/model/store.ts";
import type { Db } from "../../db/tables.ts";

export interface Tally {
  stars: number;
  count: number;
}

export const NO_RATING: Rating = { average: null, count: 0 };

/** False where no mode may show them. The widget applies its own mode's switch. */
export function allowsReviews(store: Store, hiddenStates: readonly string[]): boolean {
  if (store.force_disable_reviews && !store.product_reviews_enabled) return false;
  return !hiddenStates.includes(store.state ?? "");
}

/** The reviews on show, by product. The store's own are under null. */
export async function loadTallies(db: Db, storeId: number): Promise<Map<number | null, Tally>> {
  const rows = await db
    .selectFrom("reviews")
    .select(["product_id", sql<number>`sum(rating)`.as("stars"), sql<number>`count(*)`.as("count")])
    .where("store_id", "=", storeId)
    .where("hidden", "=", 0)
    .groupBy("product_id")
    .execute();
  return new Map(rows.map(({ product_id, ...tally }) => [product_id, tally]));
}

/** Adds the reviews written here to the figures that came in a file. A count with no average is of no use. */
export function combinedRating(average: number | null, count: number, written?: Tally): Rating {
  const imported = average ? count : 0;
  return ratingOf((average ?? 0) * imported + (written?.stars ?? 0), imported + (written?.count ?? 0));
}
