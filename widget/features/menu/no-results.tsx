import type { ReactElement } from "react";
import { Link } from "wouter";
import { useShop } from "../../state/page.ts";
import { inStore, PATHS } from "../../state/paths.ts";
import { $route, routeText } from "../../state/route.ts";
import { EmptyState } from "../../ui/states.tsx";
import { activeFilters, clearing } from "./filter-words.ts";
import type { ListingState, ProductsAnswer } from "./listing-query.ts";
import { routeWith } from "./search-state.ts";

/** Offers only ways out that the server has found to lead somewhere, and the whole menu. */
export function NoResults({
  state,
  ways,
}: {
  state: ListingState;
  ways: ProductsAnswer["ways_out"];
}): ReactElement {
  const active = activeFilters(useShop(), state);
  const allProducts = inStore(PATHS.allProducts);
  const links = [
    ...(ways?.without ?? []).flatMap(({ filter, total }) => {
      const inTheWay = active.filter((it) => it.filter === filter);
      // With no chip for it, the filter is the category that the route names.
      if (inTheWay.length === 0) {
        const href = routeText({ path: allProducts, search: $route.get().search });
        return active.length > 0 || state.q ? { href, total, label: "Look in the whole menu" } : [];
      }
      return {
        href: routeWith(clearing(inTheWay)),
        total,
        label: `Without ${inTheWay.map((it) => it.label).join(", ")}`,
      };
    }),
    ...(ways?.searches ?? []).map(({ q, total }) => ({
      href: routeWith({ q: [q] }),
      total,
      label: `Search for “${q}”`,
    })),
  ];
  const advice =
    links.length > 0 ? "Try one of these." : state.q ? "Try another word, such as a brand or an effect." : "";
  return (
    <EmptyState icon="search" text={`No products match. ${advice}`}>
      {links.map(({ href, label, total }) => (
        <Link key={href} className="button" href={href}>
          {label} ({total})
        </Link>
      ))}
      <Link className={links.length > 0 ? "text-link" : "button primary"} href={allProducts}>
        Shop all products
      </Link>
    </EmptyState>
  );
}
