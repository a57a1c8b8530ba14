import { type ReactElement, useRef } from "react";
import { offeredSorts } from "../../../core/model/sorts.ts";
import { SORT_LABELS } from "../../copy/labels.ts";
import { showDialog } from "../../state/dialogs.ts";
import { page, useShop } from "../../state/page.ts";
import { navigate } from "../../state/route.ts";
import { Icon } from "../../ui/icon.tsx";
import { useShowsReviews } from "../reviews/shows-reviews.ts";
import { FilterSheet } from "./filter-sheet.tsx";
import { activeFilters, clearing } from "./filter-words.ts";
import type { ListingState, Scope } from "./listing-query.ts";
import { routeWith, type SearchChanges } from "./search-state.ts";

const VIEW_ICONS = {
  grid: "M4.5 4.5h6v6h-6zm9 0h6v6h-6zm-9 9h6v6h-6zm9 0h6v6h-6z",
  list: "M4.5 5h4v4h-4zm0 10h4v4h-4zM12 7h8M12 17h8",
};

export type View = keyof typeof VIEW_ICONS;

/** The shopper's choice carries over to the next listing. Only a tap sets it, so the server never does. */
let lastView: View = "grid";

export function viewIn(search: string): View {
  const given = new URLSearchParams(search).get("view");
  return given === "list" || given === "grid" ? given : lastView;
}

export function changeSearch(changes: SearchChanges): void {
  navigate(routeWith(changes), { stay: true });
}

export function Toolbar({
  state,
  scope,
  view,
}: {
  state: ListingState;
  scope: Scope;
  view: View;
}): ReactElement {
  const store = useShop();
  const sortMenu = useRef<HTMLSelectElement>(null);
  const showsReviews = useShowsReviews();
  const active = activeFilters(store, state);
  const sorts = offeredSorts(page().operator).filter(
    (sort) =>
      sort === state.sort ||
      (sort === "rating" ? showsReviews : !(store.hide_prices && sort.startsWith("price"))),
  );
  const remove = (changes: SearchChanges): void => {
    // The chip is about to go, and focus with it.
    sortMenu.current?.focus({ preventScroll: true });
    changeSearch(changes);
  };
  const choose = (next: View): void => {
    lastView = next;
    changeSearch({ view: [next], page: state.page > 1 ? [`${state.page}`] : [] });
  };

  return (
    <div className="toolbar">
      <button
        type="button"
        className="button open-filters"
        onClick={() => showDialog(<FilterSheet store={store} scope={scope} />)}
      >
        Filters {active.length > 0 && <span className="count-dot">{active.length}</span>}
      </button>
      <select
        ref={sortMenu}
        aria-label="Sort by"
        value={state.sort}
        onChange={(event) => changeSearch({ sort: [event.currentTarget.value] })}
      >
        {sorts.map((sort) => (
          <option key={sort} value={sort}>
            {SORT_LABELS[sort]}
          </option>
        ))}
      </select>
      <fieldset className="views" aria-label="View">
        {(["grid", "list"] as const).map((it) => (
          <button
            key={it}
            type="button"
            className="icon-button"
            aria-label={it === "grid" ? "Grid" : "List"}
            aria-pressed={it === view}
            onClick={() => choose(it)}
          >
            <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
              <path d={VIEW_ICONS[it]} />
            </svg>
          </button>
        ))}
      </fieldset>
      {active.length > 0 && (
        <div className="chips active-filters">
          {active.map(({ filter, label, undo }) => (
            <button
              key={filter + label}
              type="button"
              className="chip"
              aria-label={`Remove ${label}`}
              onClick={() => remove(undo)}
            >
              {label}
              <Icon name="close" />
            </button>
          ))}
          <button type="button" className="text-link" onClick={() => remove(clearing(active))}>
            Clear all
          </button>
        </div>
      )}
    </div>
  );
}
