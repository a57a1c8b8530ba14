import type { ReactElement } from "react";
import { Link } from "wouter";
import { localized } from "../../../core/words/localized.ts";
import { t, translated } from "../../../core/words/t.ts";
import { useQuery } from "../../api/use-query.ts";
import { useShop } from "../../state/page.ts";
import { inStore } from "../../state/paths.ts";
import { useShowsReviews } from "../reviews/shows-reviews.ts";

const FRESHNESS = { freshMs: 30_000 };

/** The store's banner, whether it is open, and the way to its other pages. */
export function StoreStrip(): ReactElement {
  const { banner_message_settings: written } = useShop();
  const banner = written && localized(written);
  return (
    <>
      {banner?.enabled && banner.message && (
        <p className="store-banner prose">
          {banner.message}{" "}
          {banner.link && (
            <a href={banner.link} target="_blank" rel="noopener">
              {t("See details")}
            </a>
          )}
        </p>
      )}
      <div className="store-strip">
        <OpeningStatus />
        <Link className="text-link" href={inStore("/about")}>
          {t("About")}
        </Link>
        {useShowsReviews() && (
          <Link className="text-link" href={inStore("/reviews")}>
            {t("Reviews")}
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
    return (
      <p className="opening">{translated(store.ordering_paused_message) || t("Online ordering is paused")}</p>
    );
  }
  return <p className={data && `opening ${data.opening.status}`}>{data?.opening.message}</p>;
}
