import { useStore } from "@nanostores/react";
import { type MouseEvent, type ReactElement, useEffect, useRef } from "react";
import { Link } from "wouter";
import { useQuery } from "../../api/use-query.ts";
import { type Category, categoryLabel } from "../../copy/labels.ts";
import { countOf } from "../../copy/messages.ts";
import { useShop } from "../../state/page.ts";
import { inStore, PATHS } from "../../state/paths.ts";
import { $route, navigate } from "../../state/route.ts";
import { useScreen } from "../../state/use-screen.ts";
import { EmptyState } from "../../ui/states.tsx";
import { LoadFailure } from "../common/load-failure.tsx";
import { Card, CardSkeletons } from "../product/card.tsx";
import { Filters } from "./filters.tsx";
import { PAGE_SIZE, type ProductsQuery, productsQuery, readSearch, routeWith } from "./search-state.ts";
import { SpecialNote } from "./special-note.tsx";

/** Pages add to the grid as the shopper scrolls, up to this many. The next one starts a new grid. */
const PAGES_IN_A_GRID = 20;
const EAGER_CARDS = 4;

/** A grid of products: a category, search results or the whole menu. */
export function ListingScreen({ category }: { category?: Category | undefined }): ReactElement {
  const store = useShop();
  const state = readSearch(useStore($route).search);
  const firstPage = state.page - ((state.page - 1) % PAGES_IN_A_GRID);
  const params = { id: store.id };
  const { data, error, reload } = useQuery("GET /stores/:id/menu_products", {
    params,
    query: productsQuery(state, category, firstPage),
  });

  const name = category
    ? categoryLabel(store, category)
    : state.specialId
      ? "Eligible products"
      : "All products";
  const heading = state.q ? `Results for “${state.q}”` : name;
  useScreen(data ? { title: `${heading} | ${store.name}` } : null);

  const total = data?.total ?? 0;
  const lastPage = Math.min(state.page, Math.ceil(total / PAGE_SIZE));
  const pages = Array.from({ length: lastPage - firstPage + 1 }, (_, index) => firstPage + index);
  const list = state.q ? "Search results" : name;

  return (
    <>
      <div className="listing-head">
        <h1 tabIndex={-1}>{heading}</h1>
        <p className="muted" role="status">
          {data && countOf(total, "product")}
        </p>
      </div>
      {state.specialId && <SpecialNote id={state.specialId} />}
      <Filters state={state} category={category} facets={data?.facets} />
      <h2 className="unseen">Products</h2>
      {!data && error ? (
        <LoadFailure onRetry={reload} />
      ) : data?.products.length === 0 ? (
        <EmptyState icon="search" text="No products match. Try another word, or fewer filters.">
          <Link className="button primary" href={inStore(PATHS.allProducts)}>
            Shop all products
          </Link>
        </EmptyState>
      ) : (
        <ul className="grid">
          {!data && <CardSkeletons count={8} />}
          {pages.map((page) => (
            <GridPage
              key={page}
              query={productsQuery(state, category, page)}
              list={list}
              start={(page - 1) * PAGE_SIZE}
              total={total}
              isLast={page === lastPage}
            />
          ))}
        </ul>
      )}
    </>
  );
}

interface GridPageProps {
  query: ProductsQuery;
  list: string;
  start: number;
  total: number;
  isLast: boolean;
}

function GridPage({ query, list, start, total, isLast }: GridPageProps): ReactElement {
  const { data, error, reload } = useQuery("GET /stores/:id/menu_products", {
    params: { id: useShop().id },
    query,
  });
  if (!data && error) {
    return (
      <li className="grid-foot">
        <LoadFailure onRetry={reload} />
      </li>
    );
  }
  if (!data) return <CardSkeletons count={Math.min(PAGE_SIZE, total - start)} />;
  return (
    <>
      {data.products.map((product, offset) => (
        <Card
          key={product.id}
          product={product}
          place={{ list, index: start + offset }}
          eager={start + offset < EAGER_CARDS}
        />
      ))}
      {isLast && start + PAGE_SIZE < total && <ShowMore page={start / PAGE_SIZE + 2} />}
    </>
  );
}

/** A real link for crawlers and keyboards, which also follows itself as the shopper scrolls near. */
function ShowMore({ page }: { page: number }): ReactElement {
  const sentinel = useRef<HTMLSpanElement>(null);
  const href = routeWith({ page: [String(page)] });
  const extendsGrid = page % PAGES_IN_A_GRID !== 1;

  useEffect(() => {
    if (!sentinel.current || !extendsGrid) return;
    // The sentinel is tall because a frame from another site gets no root margin.
    const observer = new IntersectionObserver((entries) => {
      if (entries.at(-1)?.isIntersecting) navigate(href, { replace: true, stay: true });
    });
    observer.observe(sentinel.current);
    return () => observer.disconnect();
  }, [href, extendsGrid]);

  const onExtend = (event: MouseEvent): void => {
    event.preventDefault();
    navigate(href, { replace: true, stay: true });
  };
  return (
    <li className="grid-foot">
      <span ref={sentinel} className="sentinel" />
      <Link className="button" href={href} onClick={extendsGrid ? onExtend : undefined}>
        {extendsGrid ? "Show more" : "Next page"}
      </Link>
    </li>
  );
}
