import { type MouseEvent, type ReactElement, useEffect, useRef } from "react";
import { Link } from "wouter";
import { t } from "../../../core/words/t.ts";
import { useQuery } from "../../api/use-query.ts";
import { useShop } from "../../state/page.ts";
import { navigate } from "../../state/route.ts";
import { LoadFailure } from "../common/load-failure.tsx";
import { Card, CardSkeletons } from "../product/card.tsx";
import type { ListPlace } from "../product/impressions.ts";
import { ListRow } from "../product/list-row.tsx";
import type { ProductsQuery } from "./listing-query.ts";
import { PAGE_SIZE, routeWith } from "./search-state.ts";
import type { View } from "./view-switch.tsx";

/** Pages add to the grid as the shopper scrolls, up to this many. The next one starts a new grid. */
export const PAGES_IN_A_GRID = 20;
const EAGER_CARDS = 4;

interface GridPageProps {
  query: ProductsQuery;
  list: Omit<ListPlace, "index">;
  view: View;
  start: number;
  total: number;
  isLast: boolean;
}

export function GridPage({ query, list, view, start, total, isLast }: GridPageProps): ReactElement {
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
  const filters = {
    weights: data.asked_weights,
    minPrice: Number(query.min_price ?? 0),
    maxPrice: Math.min(Number(query.max_price ?? Infinity), data.max_price ?? Infinity),
    wantsSale: [query.collection, query.deals].flat().includes("sale"),
    isSortedByPrice: query.sort === "price_asc" || query.sort === "price_desc",
  };
  return (
    <>
      {data.products.map((product, offset) => {
        const index = start + offset;
        const Item = view === "list" ? ListRow : Card;
        const place = { ...list, index };
        return (
          <Item
            key={product.id}
            product={product}
            place={place}
            eager={index < EAGER_CARDS}
            filters={filters}
          />
        );
      })}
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
        {extendsGrid ? t("Show more") : t("Next page")}
      </Link>
    </li>
  );
}
