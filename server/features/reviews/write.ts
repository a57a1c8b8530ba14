import type { ReviewDraft } from "../../../core/contract/reviews.ts";
import { t } from "../../../core/words/t.ts";
import { ApiError } from "../../api-error.ts";
import { storedReviewTags } from "../../db/stored/shoppers.ts";
import type { Db } from "../../db/tables.ts";
import type { Services } from "../../services.ts";
import { catalogChanged } from "../stores/queries.ts";
import { type PresentedReview, purchases, readReview, reviewNotFound } from "./queries.ts";

/** A product or, without one, the store. An order, where one is named, must be the purchase. */
interface Subject {
  storeId: number;
  productId: number | null;
  reservationId?: number;
}

/** Writing again replaces the words. A review that staff hid stays hidden. */
export async function saveReview(
  { db, catalogs, now }: Services,
  userId: number,
  { storeId, productId, reservationId }: Subject,
  draft: ReviewDraft,
): Promise<PresentedReview> {
  if ((await catalogs.menu(storeId, now())).rating === null) {
    throw new ApiError("forbidden", t("This store does not take reviews."));
  }
  const isBought = (await purchases(db, userId, storeId)).some(
    (line) =>
      line.product_id === (productId ?? line.product_id) &&
      line.reservation_id === (reservationId ?? line.reservation_id),
  );
  if (!isBought)
    throw new ApiError("forbidden", t("You can review what you have bought, once the order is completed."));

  const words = {
    rating: draft.rating,
    comment: draft.comment,
    // Never the account's name: buying cannabis is private.
    nickname: draft.nickname || "Anonymous",
    tags: storedReviewTags.write({
      feelings: [...new Set(draft.feelings)],
      activities: [...new Set(draft.activities)],
    }),
    created_at: now(),
  };
  // One voice each, however often a shopper orders.
  const subject = productId === null ? "store" : `product ${productId}`;
  return changeReview(db, (transaction) =>
    transaction
      .insertInto("reviews")
      .values({ store_id: storeId, product_id: productId, subject, user_id: userId, ...words })
      .onConflict((conflict) => conflict.columns(["user_id", "store_id", "subject"]).doUpdateSet(words))
      .returning(["id", "store_id"])
      .executeTakeFirst(),
  ).then((id) => readReview(db, id));
}

/** A hidden review loses its words but keeps its row, or writing it afresh would bring it back. */
export async function deleteReview(db: Db, userId: number, id: number): Promise<void> {
  await changeReview(db, async (transaction) => {
    const own = { id, user_id: userId };
    const blanked = await transaction
      .updateTable("reviews")
      .set({
        comment: "",
        nickname: "Anonymous",
        tags: storedReviewTags.write({ feelings: [], activities: [] }),
      })
      .where((review) => review.and({ ...own, hidden: 1 }))
      .returning(["id", "store_id"])
      .executeTakeFirst();
    return (
      blanked ??
      transaction
        .deleteFrom("reviews")
        .where((review) => review.and(own))
        .returning(["id", "store_id"])
        .executeTakeFirst()
    );
  });
}

/** Makes a change to one review, and has every process's menu count its ratings again. Resolves to its id. */
export function changeReview(
  db: Db,
  change: (transaction: Db) => Promise<{ id: number; store_id: number } | undefined>,
): Promise<number> {
  return db.transaction().execute(async (transaction) => {
    const { id, store_id } = (await change(transaction)) ?? reviewNotFound();
    await catalogChanged(transaction, store_id);
    return id;
  });
}

export async function setUpvote(db: Db, userId: number, reviewId: number, upvoted: boolean): Promise<void> {
  const review =
    (await db
      .selectFrom("reviews")
      .select("user_id")
      .where("id", "=", reviewId)
      .where("hidden", "=", 0)
      .executeTakeFirst()) ?? reviewNotFound();
  if (review.user_id === userId) throw new ApiError("forbidden", t("You can’t vote for your own review."));

  const vote = { review_id: reviewId, user_id: userId };
  if (upvoted)
    await db
      .insertInto("review_upvotes")
      .values(vote)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  else
    await db
      .deleteFrom("review_upvotes")
      .where((row) => row.and(vote))
      .execute();
}
