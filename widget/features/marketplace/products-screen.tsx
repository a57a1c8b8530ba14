import { type ReactElement, useRef } from "react";
import { Link } from "wouter";
import { isKind, isLineage, type Kind, type Lineage } from "../../../core/model/kinds.ts";
import { offeredSorts } from "../../../core/model/sorts.ts";
import type { AnswerOf } from "../../api/request.ts";
import { useQuery } from "../../api/use-query.ts";
import { categoryLabel, SORT_LABELS } from "../../copy/labels.ts";
import { countOf } from "../../copy/messages.ts";
import { page } from "../../state/page.ts";
import { useScreen } from "../../state/use-screen.ts";
import { NotFound } from "../common/not-found.tsx";
import { useArea } from "../location/shopping.ts";
import { NO_LABELS } from "../partners/brand-facts.tsx";
import {
  Heading,
  NothingHere,
  PAGE_SIZE,
  Pager,
  SearchField,
  SortSelect,
  statusOf,
  titled,
  useListState,
  Waiting,
} from "./listing-parts.tsx";
import { ProductTiles } from "./product-tiles.tsx";

type Category = Kind | Lineage | "sale";

export function marketCategoryPath(category: Category): string {
  return category === "sale" ? "/menu/specials" : `/categories/${category}`;
}

export function ProductsScreen({ category }: { category: string | undefined }): ReactElement {
  const isKnown = category === undefined || category === "sale" || isKind(category) || isLineage(category);
  return isKnown ? <Products category={category} /> : <NotFound />;
}

function summaryOf({ total, corrected_q }: AnswerOf<"GET /products">): string {
  return countOf(total, "product") + (total > 0 && corrected_q ? ` for “${corrected_q}”` : "");
}

function Products({ category }: { category: Category | undefined }): ReactElement {
  const sorts = offeredSorts(page().operator);
  const { sort = sorts[0], ...state } = useListState(sorts);
  const query = useQuery("GET /products", {
    query: { ...useArea(), ...state, sort, category, per_page: PAGE_SIZE },
  });
  const { data } = query;
  // The links stay while the next list loads, so that nothing jumps.
  const categories = useRef(data?.categories);
  categories.current = data?.categories ?? categories.current;
  const title = category ? categoryLabel(NO_LABELS, category) : "All products";
  const description = `${title} in stock at dispensaries, with each store’s price.`;
  useScreen(data ? { title: titled(title), description, status: statusOf(data.products, state.page) } : null);

  const search = state.q ? `?${new URLSearchParams({ q: state.q })}` : "";
  return (
    <>
      <Heading title={title} note={data && summaryOf(data)} />
      <div className="market-tools">
        <SearchField label="Search products" />
        <SortSelect labels={Object.fromEntries(sorts.map((it) => [it, SORT_LABELS[it]]))} value={sort} />
      </div>
      <nav className="chips kinds market-chips" aria-label="Categories">
        {[undefined, ...(categories.current ?? [])].map((it) => (
          <Link
            key={it ?? "all"}
            className="chip"
            href={(it ? marketCategoryPath(it) : "/products") + search}
            aria-current={it === category ? "page" : undefined}
          >
            {it ? categoryLabel(NO_LABELS, it) : "All"}
          </Link>
        ))}
      </nav>
      <h2 className="unseen">Products</h2>
      {!data ? (
        <Waiting query={query} />
      ) : data.products.length === 0 ? (
        <NothingHere things="products" />
      ) : (
        <ProductTiles products={data.products} showsThc={sort.startsWith("thc")} />
      )}
      {data && <Pager total={data.total} />}
    </>
  );
}
