import { isKind, isLineage } from "../../../core/model/kinds.ts";
import { SORTS, type Sort } from "../../../core/model/sorts.ts";
import type { RequestOf } from "../../api/request.ts";
import type { Category } from "../../copy/labels.ts";
import { $route, routeText } from "../../state/route.ts";

export const PAGE_SIZE = 24;
export const MAX_QUERY_LENGTH = 100;
const MAX_PAGE = 10_000;

/** What the query string says of a listing. Values that mean nothing are dropped, never sent on. */
export interface SearchState {
  q: string;
  lineages: string[];
  brands: string[];
  sort: Sort;
  /** Only the products of this special, or of one part of it. */
  specialId: number | undefined;
  bundlePart: ProductsQuery["bundle_part"];
  /** The last page shown. */
  page: number;
}

export type ProductsQuery = RequestOf<"GET /stores/:id/menu_products">["query"];

export function readSearch(search: string): SearchState {
  const given = new URLSearchParams(search.replaceAll("%00", ""));
  const page = Number(given.get("page"));
  return {
    q: given.get("q")?.trim().slice(0, MAX_QUERY_LENGTH) ?? "",
    lineages: [...new Set(given.getAll("category").filter(isLineage))],
    brands: given
      .getAll("brand")
      .filter((brand) => brand && brand.length <= 300)
      .slice(0, 50),
    sort: SORTS.find((sort) => sort === given.get("sort")) ?? "recommended",
    specialId: Number(/^[1-9]\d{0,14}$/.exec(given.get("special_id") ?? "")) || undefined,
    bundlePart: (["independent", "dependent"] as const).find((part) => part === given.get("bundle_part")),
    page: Number.isInteger(page) && page > 1 ? Math.min(page, MAX_PAGE) : 1,
  };
}

export function isSearching(search: string): boolean {
  return ["q", "category", "brand", "sort", "page", "special_id"].some((key) =>
    new URLSearchParams(search).get(key),
  );
}

/** The current route with these keys changed. Any change but a new page starts from the first page. */
export function routeWith(changes: Record<string, string[]>): string {
  const { path, search } = $route.get();
  const next = new URLSearchParams(search);
  for (const [key, values] of Object.entries({ page: [], ...changes })) {
    next.delete(key);
    for (const value of values) next.append(key, value);
  }
  return routeText({ path, search: `${next}` });
}

export function productsQuery(
  state: SearchState,
  category: Category | undefined,
  page: number,
): ProductsQuery {
  return {
    q: state.q || undefined,
    kind: category && isKind(category) ? category : undefined,
    category: category && isLineage(category) ? category : state.lineages,
    deals: category === "sale" ? category : undefined,
    brand: state.brands,
    special_id: state.specialId,
    bundle_part: state.bundlePart,
    sort: state.sort,
    page,
    per_page: PAGE_SIZE,
  };
}
