import type { ReactElement } from "react";
import { Link } from "wouter";
import { t } from "../../../core/words/t.ts";
import { useShop } from "../../state/page.ts";
import { inStore, PATHS } from "../../state/paths.ts";
import { EmptyState } from "../../ui/states.tsx";
import type { ListingState, ProductsAnswer } from "./listing-query.ts";
import { wayOutLinks } from "./ways-out.tsx";

export function NoResults({
  state,
  ways,
}: {
  state: ListingState;
  ways: ProductsAnswer["ways_out"];
}): ReactElement {
  const allProducts = inStore(PATHS.allProducts);
  const links = wayOutLinks(useShop(), state, ways, {
    path: allProducts,
    label: t("Look in the whole menu"),
  });
  const advice =
    links.length > 0
      ? t("Try one of these.")
      : state.q
        ? t("Try another word, such as a brand or an effect.")
        : "";
  return (
    <EmptyState icon="search" text={`${t("No products match.")} ${advice}`}>
      {links}
      <Link className={links.length > 0 ? "text-link" : "button primary"} href={allProducts}>
        {t("Shop all products")}
      </Link>
    </EmptyState>
  );
}
