import { useStore } from "@nanostores/react";
import type { ReactElement } from "react";
import { Link } from "wouter";
import { t } from "../../../core/words/t.ts";
import { useQuery } from "../../api/use-query.ts";
import { type Category, categoryLabel } from "../../copy/labels.ts";
import { useShop } from "../../state/page.ts";
import { categoryPath, inStore, menuPath } from "../../state/paths.ts";
import { $route } from "../../state/route.ts";
import { useCurrentInView } from "../../ui/use-current-in-view.ts";
import { isSearching } from "./search-state.ts";

export function CategoryNav(): ReactElement {
  const store = useShop();
  const { path, search } = useStore($route);
  const nav = useCurrentInView(path);
  const { data } = useQuery("GET /stores/:id/menu_categories", { params: { id: store.id } });

  // Search results share the address of the featured rows.
  const shown = path === menuPath() && isSearching(search) ? null : path;
  const link = (href: string, label: string): ReactElement => (
    <Link key={href} href={href} aria-current={href === shown ? "page" : undefined}>
      {label}
    </Link>
  );
  return (
    <nav ref={nav} className="categories" aria-label={t("Categories")}>
      {link(menuPath(), t("Featured"))}
      {data?.categories.map(({ category }) =>
        link(categoryPath(category), categoryLabel(store, category as Category)),
      )}
      {data?.has_collections && link(inStore("/collections"), t("Collections"))}
    </nav>
  );
}
