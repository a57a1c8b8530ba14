import { type ReactElement, useState } from "react";
import type { Review } from "../../../../core/contract/reviews.ts";
import { api } from "../../api/request.ts";
import { useShop } from "../../api/session.ts";
import { useQuery } from "../../api/use-query.ts";
import { Button } from "../../ui/button.tsx";
import { SelectField, SwitchField } from "../../ui/fields.tsx";
import { formatDateTime } from "../../ui/format.ts";
import { Card, Page } from "../../ui/page.tsx";
import { Badge, Empty, Loaded, Notice } from "../../ui/states.tsx";
import { Pager } from "../../ui/table.tsx";
import { useAction } from "../../ui/use-action.ts";
import { dotted } from "../common/words.ts";
import "./reviews.css";

const STATUSES = [
  { value: undefined, label: "All reviews" },
  { value: "shown", label: "Shown" },
  { value: "hidden", label: "Hidden" },
] as const;

export function ReviewsScreen(): ReactElement {
  const { params, store, may } = useShop();
  const [query, setQuery] = useState<{ status?: "shown" | "hidden" | undefined; page: number }>({ page: 1 });
  const reviews = useQuery("GET /staff/stores/:store_id/reviews", { params, query }, { keep: true });
  const isSwitchedOn = store.product_reviews_enabled || !store.force_disable_reviews;
  return (
    <Page
      title="Reviews"
      description="Written by shoppers after a completed order. Hide a review for abuse, private details or medical claims, and not for its rating."
    >
      {reviews.data?.allowed === false && isSwitchedOn && (
        <Notice tone="warning">
          Reviews are not shown for stores in {store.state}, whatever is chosen here.
        </Notice>
      )}
      {may("owner") && <Switches />}
      <Card
        actions={
          <SelectField
            label="Show"
            hideLabel
            options={STATUSES}
            value={query.status}
            onChange={(status) => setQuery({ status, page: 1 })}
          />
        }
        title="What shoppers wrote"
      >
        <Loaded query={reviews}>
          {({ reviews, total }) => (
            <>
              {total === 0 && (
                <Empty icon="star" title="No reviews here">
                  Shoppers can write one once their order is complete.
                </Empty>
              )}
              <ul className="moderated">
                {reviews.map((review) => (
                  <ModeratedReview key={review.id} review={review} />
                ))}
              </ul>
              <Pager page={query.page} total={total} onChange={(page) => setQuery({ ...query, page })} />
            </>
          )}
        </Loaded>
      </Card>
    </Page>
  );
}

function Switches(): ReactElement {
  const { params, store } = useShop();
  const { run } = useAction();
  const save = (changes: {
    product_reviews_enabled?: boolean;
    force_disable_reviews?: boolean;
  }): Promise<boolean> =>
    run(() => api("PATCH /staff/stores/:store_id", { params, body: { store: changes } }), "Saved");
  return (
    <Card>
      <SwitchField
        label="Show reviews on your own menu"
        value={store.product_reviews_enabled}
        onChange={(isOn) => save({ product_reviews_enabled: isOn })}
      />
      <SwitchField
        label="Show reviews on the marketplace"
        value={!store.force_disable_reviews}
        onChange={(isOn) => save({ force_disable_reviews: !isOn })}
      />
    </Card>
  );
}

function ModeratedReview({ review }: { review: Review & { product_name: string | null } }): ReactElement {
  const { params, store, may } = useShop();
  const { run, busy } = useAction();
  const { id, hidden, rating, nickname } = review;
  const subject = review.product_id === null ? "The store" : (review.product_name ?? "A removed product");
  const toggle = (): Promise<boolean> =>
    run(
      () =>
        api("PATCH /staff/stores/:store_id/reviews/:id", {
          params: { ...params, id },
          body: { hidden: !hidden },
        }),
      hidden ? "Review shown" : "Review hidden",
    );
  return (
    <li>
      <div className="grow">
        <p>
          <strong>{subject}</strong>{" "}
          <span role="img" aria-label={`${rating} out of 5 stars`}>
            {"★".repeat(rating).padEnd(5, "☆")}
          </span>{" "}
          {hidden && <Badge tone="warning">Hidden</Badge>} {review.sample && <Badge>Sample</Badge>}
        </p>
        {review.comment && <p className="review-words">{review.comment}</p>}
        <p className="muted">
          {dotted(nickname, formatDateTime(review.created_at, store.time_zone_identifier))}
        </p>
      </div>
      {may("owner") && (
        <Button
          busy={busy}
          aria-label={`${hidden ? "Show" : "Hide"} the review by ${nickname}`}
          onClick={toggle}
        >
          {hidden ? "Show" : "Hide"}
        </Button>
      )}
    </li>
  );
}
