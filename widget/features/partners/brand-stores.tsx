import type { ReactElement } from "react";
import { Link } from "wouter";
import { t } from "../../../core/words/t.ts";
import { useQuery } from "../../api/use-query.ts";
import { page } from "../../state/page.ts";
import { menuPath, PATHS } from "../../state/paths.ts";
import { useScreen } from "../../state/use-screen.ts";
import { Icon } from "../../ui/icon.tsx";
import { Spinner } from "../../ui/states.tsx";
import { LoadFailure } from "../common/load-failure.tsx";
import { StoreList } from "./store-list.tsx";

export function BrandStores(): ReactElement {
  const { partner, branding } = page();
  const { data, error, reload } = useQuery("GET /brand_partners/:id", { params: { id: partner } });
  const title = t("Where to buy {name}", { name: branding.name });
  useScreen(data ? { title } : null);
  if (!data) return error ? <LoadFailure onRetry={reload} /> : <Spinner />;

  const choices = data.stores.map((store) => ({
    store,
    href: menuPath(store.id),
    note: (
      <span className="muted">
        {t("{count, plural, one {# product} other {# products}}", { count: store.product_count })}
      </span>
    ),
  }));
  return (
    <>
      <Link className="back-link" href={PATHS.menu}>
        <Icon name="back" />
        {t("All products")}
      </Link>
      <div className="partner-head">
        <h1 tabIndex={-1}>{title}</h1>
      </div>
      <StoreList choices={choices} />
    </>
  );
}
