import { type Selectable, type SelectQueryBuilder, sql } from "kysely";
import type * as v from "valibot";
import type { Review } from "../../../core/contract/reviews.ts";
import type { ReviewSort } from "../../../core/model/review.ts";
import { avatarUrl } from "../../../core/rules/avatar-url.ts";
import { t } from "../../../core/words/t.ts";
import { ApiError } from "../../api-error.ts";
import { limitToPage, type Paging } from "../../db/paging.ts";
import { storedReviewTags } from "../../db/stored/shoppers.ts";
import type { Db, Tables } from "../../db/tables.ts";

export type PresentedReview = v.InferInput<typeof Review>;

/** Reviews that have been narrowed down, with no columns chosen yet. */
export type Reviews = SelectQueryBuilder<Tables, "reviews", object>;

const upvoteCount = sql<number>`(select count(*) from review_upvotes where review_id = reviews.id)`;

const avatarKey = sql<
  string | null
>`(select "key" from user_avatars where user_avatars.user_id = reviews.user_id)`;
const ORDER = { helpful: sql`upvote_count desc`, highest: sql`rating desc`, lowest: sql`rating asc` };

export function reviewNotFound(): never {
  throw new ApiError("not_found", t("Review not found"));
}

export async function readReviews(
  reviews: Reviews,
  sort: ReviewSort = "newest",
  paging?: Paging,
): Promise<PresentedReview[]> {
  let query = reviews.selectAll().select([upvoteCount.as("upvote_count"), avatarKey.as("avatar_key")]);
  if (sort !== "newest") query = query.orderBy(ORDER[sort]);
  if (paging) query = limitToPage(query, paging);
  return (await query.orderBy("created_at", "desc").orderBy("id", "desc").execute()).map(present);
}

export async function readReview(db: Db, id: number): Promise<PresentedReview> {
  return (await readReviews(db.selectFrom("reviews").where("id", "=", id)))[0] ?? reviewNotFound();
}

/** How many gave one star, two stars and so on. */
export async function countByStars(reviews: Reviews): Promise<number[]> {
  const rows = await reviews
    .select(["rating", sql<number>`count(*)`.as("count")])
    .groupBy("rating")
    .execute();
  return [1, 2, 3, 4, 5].map((stars) => rows.find(({ rating }) => rating === stars)?.count ?? 0);
}

function present(
  row: Selectable<Tables["reviews"]> & { upvote_count: number; avatar_key: string | null },
): PresentedReview {
  return {
    ...row,
    ...storedReviewTags.read(row.tags),
    avatar: avatarUrl(row.avatar_key),
    hidden: row.hidden === 1,
    sample: row.user_id === null,
  };
}

/** What a shopper has taken home from a store, latest first. */
export function purchases(
  db: Db,
  userId: number,
  storeId: number,
): Promise<{ reservation_id: number; product_id: number }[]> {
  return db
    .selectFrom("reservations")
    .innerJoin("reservation_lines", "reservation_id", "reservations.id")
    .select(["reservation_id", "product_id"])
    .where("user_id", "=", userId)
    .where("store_id", "=", storeId)
    .where("status", "=", "completed")
    .orderBy("reservation_id", "desc")
    .orderBy("product_id")
    .execute();
}
