import { type ReactElement, type ReactNode, useRef } from "react";
import type { Sort } from "../../../core/model/sorts.ts";
import { t } from "../../../core/words/t.ts";
import { SORT_LABELS } from "../../copy/labels.ts";
import { showDialog } from "../../state/dialogs.ts";
import { navigate } from "../../state/route.ts";
import { Icon } from "../../ui/icon.tsx";
import { FilterSheet, type FilterSheetProps } from "./filter-sheet.tsx";
import { activeFilters, clearing } from "./filter-words.ts";
import type { ListingState } from "./listing-query.ts";
import { routeWith, type SearchChanges } from "./search-state.ts";

export function changeSearch(changes: SearchChanges): void {
  navigate(routeWith(changes), { stay: true });
}

interface ToolbarProps extends FilterSheetProps {
  state: ListingState;
  sorts: readonly Sort[];
  /** Goes after the sort. */
  children?: ReactNode;
}

export function Toolbar({ state, sorts, children, ...sheet }: ToolbarProps): ReactElement {
  const sortMenu = useRef<HTMLSelectElement>(null);
  const active = activeFilters(sheet.store, state);
  const remove = (changes: SearchChanges): void => {
    // The chip is about to go, and focus with it.
    sortMenu.current?.focus({ preventScroll: true });
    changeSearch(changes);
  };

  return (
    <div className="toolbar">
      <button
        type="button"
        className="button open-filters"
        onClick={() => showDialog(<FilterSheet {...sheet} />)}
      >
        {t("Filters")} {active.length > 0 && <span className="count-dot">{active.length}</span>}
      </button>
      <select
        ref={sortMenu}
        aria-label={t("Sort by")}
        value={state.sort}
        onChange={(event) => changeSearch({ sort: [event.currentTarget.value] })}
      >
        {sorts.map((sort) => (
          <option key={sort} value={sort}>
            {SORT_LABELS[sort]}
          </option>
        ))}
      </select>
      {children}
      {active.length > 0 && (
        <div className="chips active-filters">
          {active.map(({ filter, label, undo }) => (
            <button
              key={filter + label}
              type="button"
              className="chip"
              aria-label={t("Remove {label}", { label })}
              onClick={() => remove(undo)}
            >
              {label}
              <Icon name="close" />
            </button>
          ))}
          <button type="button" className="text-link" onClick={() => remove(clearing(active))}>
            {t("Clear all")}
          </button>
        </div>
      )}
    </div>
  );
}
