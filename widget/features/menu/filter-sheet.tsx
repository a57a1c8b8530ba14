import { type ReactElement, useState } from "react";
import type { RequestOf } from "../../../client/calls.ts";
import type { PublicStore } from "../../../core/contract/stores.ts";
import { t } from "../../../core/words/t.ts";
import { useQuery } from "../../api/use-query.ts";
import { closeDialog } from "../../state/dialogs.ts";
import { $route, navigate, routeText } from "../../state/route.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { activeFilters, clearing } from "./filter-words.ts";
import { Filters } from "./filters.tsx";
import { type ListingState, readListing, type Scope } from "./listing-query.ts";
import { type SearchChanges, searchWith } from "./search-state.ts";

type SearchCall = "GET /stores/:id/menu_products" | "GET /products";

export interface FilterSheetProps {
  store: PublicStore;
  scope: Scope;
  call: SearchCall;
  requestFor: (state: ListingState) => RequestOf<SearchCall>;
}

/** Filters for a narrow widget. The choices are counted as they are made, and applied as one step of history. */
export function FilterSheet({ store, scope, call, requestFor }: FilterSheetProps): ReactElement {
  const [search, setSearch] = useState(() => searchWith($route.get().search, {}));
  const state = readListing(search, scope);
  const { data } = useQuery(call, requestFor(state));
  const change = (changes: SearchChanges): void => setSearch((last) => searchWith(last, changes));
  const apply = (): void => {
    navigate(routeText({ path: $route.get().path, search }), { stay: true });
    closeDialog();
  };

  return (
    <Dialog title={t("Filters")} placement="drawer" onClose={closeDialog}>
      <div className="filter-sheet">
        <Filters store={store} state={state} counts={data?.facets} onChange={change} />
      </div>
      <div className="filter-sheet-foot">
        <button
          type="button"
          className="button quiet"
          onClick={() => change(clearing(activeFilters(store, state)))}
        >
          {t("Clear all")}
        </button>
        <button type="button" className="button primary" aria-live="polite" onClick={apply}>
          {data
            ? t("Show {count, plural, one {# product} other {# products}}", { count: data.total })
            : t("Show products")}
        </button>
      </div>
    </Dialog>
  );
}
