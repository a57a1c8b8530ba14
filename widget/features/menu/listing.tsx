import { useStore } from "@nanostores/react";
import type { ReactElement, ReactNode } from "react";
import type { RequestOf } from "../../../client/calls.ts";
import { offeredSorts } from "../../../core/model/sorts.ts";
import { t } from "../../../core/words/t.ts";
import { useQuery } from "../../api/use-query.ts";
import { page, useShop } from "../../state/page.ts";
import { $route } from "../../state/route.ts";
import { useScreen } from "../../state/use-screen.ts";
import { BackLink } from "../common/back-link.tsx";
import { LoadFailure } from "../common/load-failure.tsx";
import { CardSkeletons } from "../product/card.tsx";
import { useShowsReviews } from "../reviews/shows-reviews.ts";
import { Filters } from "./filters.tsx";
import { GridPage, PAGES_IN_A_GRID } from "./grid-page.tsx";
import { type ListingState, productsQuery, readListing, type Scope } from "./listing-query.ts";
import { NoResults } from "./no-results.tsx";
import { NoSuchPage } from "./no-such-page.tsx";
import { useSearchEvent } from "./search-event.ts";
import { PAGE_SIZE } from "./search-state.ts";
import { changeSearch, Toolbar } from "./toolbar.tsx";
import { ViewSwitch, viewIn } from "./view-switch.tsx";

const CALL = "GET /stores/:id/menu_products";

interface ListingProps {
  name: string;
  scope: Scope;
  description?: string | null;
  back?: { href: string; label: string };
  /** The query that tells a product's page where the shopper came from. */
  from?: string;
  /** Shown above the products, where the page is about more than them. */
  subheading?: string;
  /** Goes under the heading. */
  children?: ReactNode;
}

/** Some of the menu's products, with the shopper's search, filters and sort over them. */
export function Listing({
  name,
  scope,
  description,
  back,
  from,
  subheading,
  children,
}: ListingProps): ReactElement {
  const store = useShop();
  const { search } = useStore($route);
  const state = readListing(search, scope);
  const view = viewIn(search);
  const firstPage = state.page - ((state.page - 1) % PAGES_IN_A_GRID);
  const requestFor = (asked: ListingState, pageNumber = 1): RequestOf<typeof CALL> => ({
    params: { id: store.id },
    query: productsQuery(asked, scope, pageNumber),
  });
  const { data, error, reload } = useQuery(CALL, requestFor(state, firstPage));

  const showsReviews = useShowsReviews();
  const sorts = offeredSorts(page().operator).filter(
    (sort) =>
      sort === state.sort ||
      (sort === "rating" ? showsReviews : !(store.hide_prices && sort.startsWith("price"))),
  );

  useSearchEvent(state, data);
  const heading = state.q ? t("Results for “{q}”", { q: state.q }) : name;
  const total = data?.total ?? 0;
  const pageCount = Math.ceil(total / PAGE_SIZE);
  const status = state.page > Math.max(1, pageCount) ? 404 : 200;
  useScreen(data ? { title: `${heading} | ${store.name}`, description, status } : null);

  const lastPage = Math.min(state.page, pageCount);
  const pages = Array.from({ length: lastPage - firstPage + 1 }, (_, index) => firstPage + index);
  const count = (
    <p className="muted" role="status">
      {data && t("{count, plural, one {# product} other {# products}}", { count: total })}
    </p>
  );

  return (
    <>
      {back && <BackLink {...back} />}
      <div className="listing-head">
        <h1 tabIndex={-1}>{heading}</h1>
        {!subheading && count}
      </div>
      {total > 0 && data?.corrected_q && (
        <p className="listing-note muted">{t("Showing matches for “{q}”", { q: data.corrected_q })}</p>
      )}
      {description && <p className="listing-note muted prose">{description}</p>}
      {children}
      {subheading ? (
        <div className="listing-head">
          <h2>{subheading}</h2>
          {count}
        </div>
      ) : (
        <h2 className="unseen">{t("Products")}</h2>
      )}
      <div className="listing">
        <Toolbar call={CALL} {...{ store, scope, requestFor, state, sorts }}>
          <ViewSwitch view={view} page={state.page} />
        </Toolbar>
        <section className="sidebar" aria-label={t("Filters")}>
          <Filters store={store} state={state} counts={data?.facets} onChange={changeSearch} />
        </section>
        {!data && error ? (
          <LoadFailure onRetry={reload} />
        ) : total > 0 && data?.products.length === 0 ? (
          <NoSuchPage number={state.page} />
        ) : data?.products.length === 0 ? (
          <NoResults state={state} ways={data.ways_out} />
        ) : (
          <ul className={view}>
            {!data && <CardSkeletons count={8} />}
            {pages.map((page) => (
              <GridPage
                key={page}
                query={productsQuery(state, scope, page)}
                list={{ list: state.q ? t("Search results") : name, from }}
                view={view}
                start={(page - 1) * PAGE_SIZE}
                total={total}
                isLast={page === lastPage}
              />
            ))}
          </ul>
        )}
      </div>
    </>
  );
}
