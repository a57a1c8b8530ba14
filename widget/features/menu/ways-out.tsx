import type { ReactElement } from "react";
import { Link } from "wouter";
import type { SearchOutcome } from "../../../core/contract/products.ts";
import type { PublicStore } from "../../../core/contract/stores.ts";
import { t } from "../../../core/words/t.ts";
import { $route, routeText } from "../../state/route.ts";
import { activeFilters, clearing } from "./filter-words.ts";
import type { ListingState } from "./listing-query.ts";
import { routeWith } from "./search-state.ts";

/** A button for each way that the server has found to lead somewhere. `everything` is the list of no one category. */
export function wayOutLinks(
  store: PublicStore,
  state: ListingState,
  ways: SearchOutcome["ways_out"],
  everything: { path: string; label: string },
): ReactElement[] {
  const active = activeFilters(store, state);
  const links = [
    ...(ways?.without ?? []).flatMap(({ filter, total }) => {
      const inTheWay = active.filter((it) => it.filter === filter);
      // With no chip for it, the filter is the category that the route names.
      if (inTheWay.length === 0) {
        const href = routeText({ path: everything.path, search: $route.get().search });
        return active.length > 0 || state.q ? { href, total, label: everything.label } : [];
      }
      return {
        href: routeWith(clearing(inTheWay)),
        total,
        label: t("Without {filter}", { filter: inTheWay.map((it) => it.label).join(", ") }),
      };
    }),
    ...(ways?.searches ?? []).map(({ q, total }) => ({
      href: routeWith({ q: [q] }),
      total,
      label: t("Search for “{q}”", { q }),
    })),
  ];
  return links.map(({ href, label, total }) => (
    <Link key={href} className="button" href={href}>
      {label} ({total})
    </Link>
  ));
}
