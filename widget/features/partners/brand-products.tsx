import { useStore } from "@nanostores/react";
import { type ReactElement, useContext } from "react";
import { Link } from "wouter";
import type { BrandProduct } from "../../../core/contract/partners.ts";
import { isKind, type Kind } from "../../../core/model/kinds.ts";
import { t } from "../../../core/words/t.ts";
import { useQuery } from "../../api/use-query.ts";
import { categoryLabel } from "../../copy/labels.ts";
import { page, ShopContext } from "../../state/page.ts";
import { categoryPath, menuPath, PATHS } from "../../state/paths.ts";
import { $route } from "../../state/route.ts";
import { useScreen } from "../../state/use-screen.ts";
import { Icon } from "../../ui/icon.tsx";
import { EmptyState } from "../../ui/states.tsx";
import { LoadFailure } from "../common/load-failure.tsx";
import { NotFound } from "../common/not-found.tsx";
import { ProductPicture } from "../common/product-picture.tsx";
import { readSearch, routeWith } from "../menu/search-state.ts";
import { Card, CardSkeletons } from "../product/card.tsx";
import { BrandFacts, NO_LABELS } from "./brand-facts.tsx";

const PAGE_SIZE = 48;
const EAGER_CARDS = 4;

/** The brand's products: everywhere, or at the store that the route names, where they can be bought. */
export function BrandProducts({ kind }: { kind: string | undefined }): ReactElement {
  return kind === undefined || isKind(kind) ? <Grid kind={kind} /> : <NotFound />;
}

function Grid({ kind }: { kind: Kind | undefined }): ReactElement {
  const store = useContext(ShopContext);
  const { partner, branding } = page();
  const params = { id: partner };
  const pageNumber = readSearch(useStore($route).search).page;
  const about = useQuery("GET /brand_partners/:id", { params }).data;
  const { data, error, reload } = useQuery("GET /brand_partners/:id/products", {
    params,
    query: { store_id: store?.id, kind, page: pageNumber, per_page: PAGE_SIZE },
  });
  const label = (of?: Kind): string => (of ? categoryLabel(store ?? NO_LABELS, of) : t("All products"));
  const description = about?.brand_partner.description;
  const title = [label(kind), branding.name, store?.name].filter(Boolean).join(" | ");
  useScreen(data ? { title, description } : null);

  const pageLink = (to: number, text: string): ReactElement => (
    <Link className="button" href={routeWith({ page: [`${to}`] })}>
      {text}
    </Link>
  );
  return (
    <>
      <div className="partner-head">
        <h1 tabIndex={-1}>{label(kind)}</h1>
        {!store && description && <p className="muted prose">{description}</p>}
        {!store && (
          <Link className="button" href={PATHS.stores}>
            <Icon name="pin" />
            {t("Shop by store")}
          </Link>
        )}
      </div>
      {data && data.kinds.length > 1 && (
        <nav className="chips kinds" aria-label={t("Categories")}>
          {[undefined, ...data.kinds].map((it) => (
            <Link
              key={it ?? "all"}
              className="chip"
              href={it ? categoryPath(it) : menuPath()}
              aria-current={it === kind ? "page" : undefined}
            >
              {it ? label(it) : t("All")}
            </Link>
          ))}
        </nav>
      )}
      <h2 className="unseen">{t("Products")}</h2>
      {!data && error ? (
        <LoadFailure onRetry={reload} />
      ) : data?.products.length === 0 ? (
        <EmptyState
          icon="bag"
          text={t("Nothing from {name} is in stock here. Please check back soon.", { name: branding.name })}
        />
      ) : (
        <ul className="grid">
          {!data && <CardSkeletons count={8} />}
          {data?.products.map((entry, index) => {
            const eager = index < EAGER_CARDS;
            const place = { list: branding.name, index };
            return store ? (
              <Card key={entry.product.id} product={entry.product} place={place} eager={eager} />
            ) : (
              <BrandCard key={entry.key} entry={entry} eager={eager} />
            );
          })}
        </ul>
      )}
      <div className="pager">
        {pageNumber > 1 && pageLink(pageNumber - 1, t("Previous page"))}
        {data && pageNumber * PAGE_SIZE < data.total && pageLink(pageNumber + 1, t("Next page"))}
      </div>
    </>
  );
}

/** It has no price, since stores differ in price and even in currency. */
function BrandCard({ entry, eager }: { entry: BrandProduct; eager: boolean }): ReactElement {
  const { key, product, store_count } = entry;
  return (
    <li className="card">
      <div className="card-face brand-card">
        <ProductPicture product={product} size="medium" eager={eager} />
        <h3>
          <Link href={`/products/${key}/${encodeURIComponent(product.url_slug)}`}>{product.name}</Link>
        </h3>
        <BrandFacts product={product} />
        <p className="stocked">
          <Icon name="pin" />
          {t("At {count, plural, one {# store} other {# stores}}", { count: store_count })}
        </p>
      </div>
    </li>
  );
}
