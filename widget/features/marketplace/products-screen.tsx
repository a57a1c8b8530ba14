import { useStore } from "@nanostores/react";
import { type ReactElement, useRef } from "react";
import { Link } from "wouter";
import type { AnswerOf, RequestOf } from "../../../client/calls.ts";
import { isKind, isLineage, type Kind, type Lineage } from "../../../core/model/kinds.ts";
import { offeredSorts } from "../../../core/model/sorts.ts";
import { t } from "../../../core/words/t.ts";
import { useQuery } from "../../api/use-query.ts";
import { categoryLabel } from "../../copy/labels.ts";
import { page } from "../../state/page.ts";
import { PATHS } from "../../state/paths.ts";
import { $route, routeText } from "../../state/route.ts";
import { useScreen } from "../../state/use-screen.ts";
import { useCurrentInView } from "../../ui/use-current-in-view.ts";
import { NotFound } from "../common/not-found.tsx";
import { useArea } from "../location/shopping.ts";
import { activeFilters, clearing } from "../menu/filter-words.ts";
import { Filters } from "../menu/filters.tsx";
import { type ListingState, productsQuery, readListing, type Scope } from "../menu/listing-query.ts";
import { routeWith, searchWith } from "../menu/search-state.ts";
import { changeSearch, Toolbar } from "../menu/toolbar.tsx";
import { wayOutLinks } from "../menu/ways-out.tsx";
import { NO_LABELS } from "../partners/brand-facts.tsx";
import { Heading, NothingHere, Pager, SearchField, statusOf, titled, Waiting } from "./listing-parts.tsx";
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
  return total > 0 && corrected_q
    ? t("{count, plural, one {# product} other {# products}} for “{q}”", { count: total, q: corrected_q })
    : t("{count, plural, one {# product} other {# products}}", { count: total });
}

/** A kind is chosen with the links above the list, so it is never among the filters. */
function scopeOf(category: Category | undefined): Scope {
  if (!category) return { kind: [] };
  if (category === "sale") return { kind: [], deals: category };
  return isKind(category) ? { kind: category } : { kind: [], category };
}

function Products({ category }: { category: Category | undefined }): ReactElement {
  const { search } = useStore($route);
  const scope = scopeOf(category);
  const state = readListing(search, scope);
  const area = useArea();
  const requestFor = (asked: ListingState): RequestOf<"GET /products"> => ({
    query: { ...area, ...productsQuery(asked, scope, asked.page) },
  });
  const query = useQuery("GET /products", requestFor(state));
  const { data } = query;
  // The links stay while the next list loads, so that nothing jumps.
  const categories = useRef(data?.categories);
  categories.current = data?.categories ?? categories.current;
  const nav = useCurrentInView(categories.current && category);
  const title = category ? categoryLabel(NO_LABELS, category) : t("All products");
  const description = t("{title} in stock at dispensaries, with each store’s price.", { title });
  useScreen(data ? { title: titled(title), description, status: statusOf(data.products, state.page) } : null);

  const active = activeFilters(NO_LABELS, state);
  // One category's types and weights are not another's.
  const carried = searchWith(search, { root_subtype: [], weight: [] });
  return (
    <>
      <Heading title={title} note={data && summaryOf(data)} />
      <div className="market-tools">
        <SearchField label={t("Search products")} />
      </div>
      <nav ref={nav} className="chips kinds market-chips" aria-label={t("Categories")}>
        {[undefined, ...(categories.current ?? [])].map((it) => (
          <Link
            key={it ?? "all"}
            className="chip"
            href={routeText({ path: it ? marketCategoryPath(it) : PATHS.allProducts, search: carried })}
            aria-current={it === category ? "page" : undefined}
          >
            {it ? categoryLabel(NO_LABELS, it) : t("All")}
          </Link>
        ))}
      </nav>
      <h2 className="unseen">{t("Products")}</h2>
      <div className="listing market-listing">
        <Toolbar
          store={NO_LABELS}
          sorts={offeredSorts(page().operator)}
          call="GET /products"
          {...{ scope, requestFor, state }}
        />
        <section className="sidebar" aria-label={t("Filters")}>
          <Filters store={NO_LABELS} state={state} counts={data?.facets} onChange={changeSearch} />
        </section>
        <div>
          {!data ? (
            <Waiting query={query} />
          ) : data.products.length === 0 ? (
            <NothingHere things="products" isFiltered={active.length > 0}>
              {wayOutLinks(NO_LABELS, state, data.ways_out, {
                path: PATHS.allProducts,
                label: t("Look in all products"),
              })}
              {active.length > 1 && (
                <Link className="button" href={routeWith(clearing(active))}>
                  {t("Clear filters")}
                </Link>
              )}
            </NothingHere>
          ) : (
            <ProductTiles
              products={data.products}
              showsThc={state.sort.startsWith("thc") || state.ranges.thc.some(Boolean)}
            />
          )}
          {data && <Pager total={data.total} />}
        </div>
      </div>
    </>
  );
}
