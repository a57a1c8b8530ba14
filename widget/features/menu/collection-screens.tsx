import type { ReactElement } from "react";
import { Link } from "wouter";
import { t } from "../../../core/words/t.ts";
import { useQuery } from "../../api/use-query.ts";
import { isCategory } from "../../copy/labels.ts";
import { useShop } from "../../state/page.ts";
import { categoryPath, inStore, PATHS } from "../../state/paths.ts";
import { useScreen } from "../../state/use-screen.ts";
import { EmptyState } from "../../ui/states.tsx";
import { NotFound } from "../common/not-found.tsx";
import { Pending } from "../common/pending.tsx";
import { ProductPicture } from "../common/product-picture.tsx";
import { Redirect } from "../common/redirect.tsx";
import { Listing } from "./listing.tsx";
import { rowPath } from "./menu-paths.ts";

export function CollectionsScreen(): ReactElement {
  const store = useShop();
  const query = useQuery("GET /stores/:id/collections", { params: { id: store.id } });
  useScreen(query.data ? { title: `${t("Collections")} | ${store.name}` } : null);
  if (!query.data) return <Pending query={query} />;
  if (query.data.collections.length === 0) {
    return (
      <EmptyState icon="tag" title={t("No collections yet")} text={t("Everything we sell is on the menu.")}>
        <Link className="button primary" href={inStore(PATHS.allProducts)}>
          {t("Shop all products")}
        </Link>
      </EmptyState>
    );
  }
  return (
    <>
      <div className="listing-head">
        <h1 tabIndex={-1}>{t("Collections")}</h1>
      </div>
      <ul className="tiles">
        {query.data.collections.map((collection) => (
          <li key={collection.category}>
            <Link className="collection" href={rowPath(collection)}>
              <div className="collection-pictures">
                {collection.products.map((product) => (
                  <ProductPicture key={product.id} product={product} size="medium" />
                ))}
              </div>
              <h2>{collection.title}</h2>
              <p className="muted">
                {[
                  t("{count, plural, one {# product} other {# products}}", { count: collection.total }),
                  collection.description,
                ]
                  .filter(Boolean)
                  .join(" · ")}
              </p>
            </Link>
          </li>
        ))}
      </ul>
    </>
  );
}

/** All of one of the menu's rows. */
export function FeaturedScreen({ id: name }: { id: string }): ReactElement {
  const query = useQuery("GET /stores/:id/collections", { params: { id: useShop().id } });
  if (!query.data) return <Pending query={query} />;
  const found = query.data.collections.find(({ category }) => category === name);
  if (!found)
    return isCategory(name) ? <Redirect to={categoryPath(name)} /> : <NotFound thing="collection" />;
  return (
    <Listing
      name={found.title ?? name}
      description={found.description}
      scope={{ collection: name }}
      back={{ href: inStore("/collections"), label: t("Collections") }}
    />
  );
}
