import { useStore } from "@nanostores/react";
import { type ReactElement, type ReactNode, useRef, useState } from "react";
import type { ApiFailure } from "../../../client/failure.ts";
import type { Review, ReviewList } from "../../../core/contract/reviews.ts";
import { LEAST_REVIEWS_FOR_RATING, REVIEW_SORTS, type ReviewSort } from "../../../core/model/review.ts";
import { formatTenths } from "../../../core/words/formats.ts";
import { messages, t, translated } from "../../../core/words/t.ts";
import { api, serverUrl } from "../../api/request.ts";
import { useQuery } from "../../api/use-query.ts";
import { failureText } from "../../copy/messages.ts";
import { storeDate } from "../../copy/store-date.ts";
import { notify } from "../../state/notices.ts";
import { useShop } from "../../state/page.ts";
import { $accountsOn, $user, openSignIn } from "../../state/session.ts";
import { Detail } from "../../ui/detail.tsx";
import { Bar } from "../common/bar.tsx";
import { Pending } from "../common/pending.tsx";
import { useOwnReviews } from "./own-reviews.ts";
import { Stars } from "./stars.tsx";

const PER_PAGE = 5;

const SORT_NAMES: Record<ReviewSort, string> = messages({
  newest: "Newest",
  helpful: "Most helpful",
  highest: "Highest rated",
  lowest: "Lowest rated",
});

/** The reviews of a product or, without one, of the store. `children` go under the rating. */
export function Reviews({ productId, children }: { productId?: number; children?: ReactNode }): ReactElement {
  const [{ sort, page }, setPlace] = useState({ sort: "newest" as ReviewSort, page: 1 });
  const query = useQuery("GET /stores/:id/reviews", {
    params: { id: useShop().id },
    query: { product_id: productId, sort, page, per_page: PER_PAGE },
  });
  // The controls stay put while another page loads.
  const known = useRef(query.data);
  known.current = query.data ?? (query.error ? undefined : known.current);
  if (!known.current) return <Pending query={query} />;

  const { reviews, total } = known.current;
  const lastPage = Math.ceil(total / PER_PAGE);
  const turn = (label: string, to: number): ReactElement => {
    const exists = to >= 1 && to <= lastPage;
    return (
      <button
        type="button"
        className="button"
        aria-disabled={!exists}
        onClick={() => exists && setPlace({ sort, page: to })}
      >
        {label}
      </button>
    );
  };
  return (
    <div className="reviews">
      <div className="stack">
        <Summary list={known.current} />
        {children}
      </div>
      <div>
        {total > 1 && (
          <select
            aria-label={t("Sort reviews")}
            value={sort}
            onChange={(event) => setPlace({ sort: event.currentTarget.value as ReviewSort, page: 1 })}
          >
            {REVIEW_SORTS.map((it) => (
              <option key={it} value={it}>
                {SORT_NAMES[it]}
              </option>
            ))}
          </select>
        )}
        <ul aria-busy={!query.data}>
          {reviews.map((review) => (
            <OneReview key={review.id} review={review} onVoted={query.reload} />
          ))}
        </ul>
        {lastPage > 1 && (
          <div className="review-pages">
            {turn(t("Previous"), page - 1)}
            <span className="muted" role="status">
              {t("Page {page} of {lastPage}", { page, lastPage })}
            </span>
            {turn(t("Next"), page + 1)}
          </div>
        )}
      </div>
    </div>
  );
}

function Summary({ list: { rating, stars, total } }: { list: ReviewList }): ReactElement {
  if (rating.average === null && total === 0) {
    return (
      <div className="panel">
        <Detail icon="user" title={t("No reviews yet.")}>
          {t("Reviews come from shoppers whose order is complete.")}
        </Detail>
      </div>
    );
  }
  if (rating.average === null) {
    const few = t(
      "{count, plural, one {# review} other {# reviews}} so far. A rating appears once there are {least}.",
      { count: total, least: LEAST_REVIEWS_FOR_RATING },
    );
    return <p className="muted">{few}</p>;
  }
  return (
    <>
      <p className="review-average">
        <strong>{formatTenths(rating.average)}</strong>
        <span className="detail">
          <Stars rating={rating.average} />
          <span className="muted">
            {t("{count, plural, one {# rating} other {# ratings}}", { count: rating.count })}
          </span>
        </span>
      </p>
      {total === rating.count ? (
        <ul className="chart">
          {stars
            .map((count, place) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: the place is the number of stars
              <li key={place}>
                <span>{t("{count, plural, one {# star} other {# stars}}", { count: place + 1 })}</span>{" "}
                <Bar share={count / total} /> <span>{count}</span>
              </li>
            ))
            .reverse()}
        </ul>
      ) : (
        <p className="muted review-source">
          {t("Includes {count, plural, one {# rating} other {# ratings}} from the store’s earlier records.", {
            count: rating.count - total,
          })}
        </p>
      )}
    </>
  );
}

function OneReview({ review, onVoted }: { review: Review; onVoted: () => Promise<void> }): ReactElement {
  const timeZone = useShop().time_zone_identifier;
  const own = useOwnReviews();
  const isMine = own.data?.reviews.some(({ id }) => id === review.id);
  const upvoted = own.data?.upvoted_review_ids.includes(review.id) ?? false;
  const canVote = useStore($accountsOn) && !isMine;
  const vote = (): void => {
    api("PUT /reviews/:id/upvote", { params: { id: review.id }, body: { upvoted: !upvoted } }).then(
      () => Promise.all([own.reload(), onVoted()]),
      (error: ApiFailure) => notify(failureText(error)),
    );
  };
  const tags = [...review.feelings, ...review.activities].map((tag) => translated(tag));
  const nickname = review.nickname === "Anonymous" ? t("Anonymous") : review.nickname;
  const helpful =
    review.upvote_count > 0 ? t("Helpful ({count})", { count: review.upvote_count }) : t("Helpful");

  return (
    <li className="review">
      <span className="emblem" aria-hidden="true">
        {review.avatar ? (
          <img src={serverUrl(review.avatar)} alt="" loading="lazy" />
        ) : (
          [...nickname][0]?.toUpperCase()
        )}
      </span>
      <div>
        <p>
          <strong>{nickname}</strong>{" "}
          <span className="muted">
            {review.sample ? t("Sample data") : isMine ? t("Your review") : t("Verified purchase")}
          </span>
        </p>
        <p className="review-meta muted">
          <Stars rating={review.rating} />
          <time dateTime={review.created_at}>{storeDate(review.created_at, timeZone)}</time>
        </p>
        {review.comment && <p className="prose">{review.comment}</p>}
        {tags.length > 0 && <p className="muted">{tags.join(" · ")}</p>}
      </div>
      {canVote && (
        <button
          type="button"
          className="chip"
          aria-pressed={upvoted}
          onClick={() => ($user.get() ? vote() : openSignIn(vote))}
        >
          {helpful}
        </button>
      )}
    </li>
  );
}
