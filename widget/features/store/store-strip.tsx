import type { ReactElement } from "react";
import { Link } from "wouter";
import { useQuery } from "../../api/use-query.ts";
import { useShop } from "../../state/page.ts";
import { inStore } from "../../state/paths.ts";
import { useShowsReviews } from "../reviews/shows-reviews.ts";

const FRESHNESS = { freshMs: 30_000 };

/** The store's banner, whether it is open, and the way to its other pages. */
export function StoreStrip(): ReactElement {
  const banner = useShop().banner_message_settings;
  return (
    <>
      {banner?.enabled && banner.message && (
        <p className="store-banner prose">
          {banner.message}{" "}
          {banner.link && (
            <a href={banner.link} target="_blank" rel="noopener">
              See details
            </a>
          )}
        </p>
      )}
      <div className="store-strip">
        <OpeningStatus />
        <Link className="text-link" href={inStore("/about")}>
          About
        </Link>
        {useShowsReviews() && (
          <Link className="text-link" href={inStore("/reviews")}>
            Reviews
          </Link>
        )}
      </div>
    </>
  );
}

export function OpeningStatus(): ReactElement {
  const store = useShop();
  const { data } = useQuery("GET /stores/:id/opening", { params: { id: store.id } }, FRESHNESS);
  if (store.ordering_paused) {
    return <p className="opening">{store.ordering_paused_message || "Online ordering is paused"}</p>;
  }
  return <p className={data && `opening ${data.opening.status}`}>{data?.opening.message}</p>;
}
