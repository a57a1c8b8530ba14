import { type ReactElement, useRef } from "react";
import { isLineage, LINEAGES } from "../../../core/model/kinds.ts";
import { SORTS } from "../../../core/model/sorts.ts";
import type { AnswerOf } from "../../api/request.ts";
import { type Category, categoryLabel, SORT_LABELS } from "../../copy/labels.ts";
import { useShop } from "../../state/page.ts";
import { navigate } from "../../state/route.ts";
import { routeWith, type SearchState } from "./search-state.ts";

type Facets = AnswerOf<"GET /stores/:id/menu_products">["facets"];

interface FiltersProps {
  state: SearchState;
  category: Category | undefined;
  facets: Facets | undefined;
}

function change(key: string, values: string[]): void {
  navigate(routeWith({ [key]: values }), { stay: true });
}

export function Filters({ state, category, facets }: FiltersProps): ReactElement {
  const store = useShop();
  // The controls stay put while the next answer loads.
  const known = useRef(facets);
  known.current = facets ?? known.current;

  const { lineages, brands } = state;
  const offeredLineages = LINEAGES.filter(
    (lineage) => lineages.includes(lineage) || known.current?.category.some(({ value }) => value === lineage),
  );
  const offeredBrands = new Set([...(known.current?.brand.map(({ value }) => value) ?? []), ...brands]);
  const toggle = (lineage: string): void =>
    change(
      "category",
      lineages.includes(lineage) ? lineages.filter((it) => it !== lineage) : [...lineages, lineage],
    );

  return (
    <div className="filters">
      {offeredLineages.length > 0 && !(category && isLineage(category)) && (
        <fieldset className="chips" aria-label="Lineage">
          {offeredLineages.map((lineage) => (
            <button
              key={lineage}
              type="button"
              className={`chip lineage ${lineage}`}
              aria-pressed={lineages.includes(lineage)}
              onClick={() => toggle(lineage)}
            >
              {categoryLabel(store, lineage)}
            </button>
          ))}
        </fieldset>
      )}
      <div className="filter-menus">
        <select
          aria-label="Brand"
          value={brands[0] ?? ""}
          onChange={({ currentTarget: { value } }) => change("brand", value ? [value] : [])}
        >
          <option value="">All brands</option>
          {[...offeredBrands].map((brand) => (
            <option key={brand} value={brand}>
              {brand}
            </option>
          ))}
        </select>
        <select
          aria-label="Sort by"
          value={state.sort}
          onChange={(event) => change("sort", [event.currentTarget.value])}
        >
          {SORTS.map((sort) => (
            <option key={sort} value={sort}>
              {SORT_LABELS[sort]}
            </option>
          ))}
        </select>
      </div>
    </div>
  );
}
