import type { ReactElement } from "react";
import { Link } from "wouter";
import type { Brand } from "../../../core/contract/marketplace.ts";
import { t } from "../../../core/words/t.ts";
import { useQuery } from "../../api/use-query.ts";
import { useScreen } from "../../state/use-screen.ts";
import { NotFound } from "../common/not-found.tsx";
import { useArea } from "../location/shopping.ts";
import { PAGE_SIZE } from "../menu/search-state.ts";
import {
  Heading,
  NothingHere,
  Pager,
  Section,
  statusOf,
  titled,
  useListState,
  Waiting,
} from "./listing-parts.tsx";
import { ProductTiles } from "./product-tiles.tsx";
import { Monogram, StoreTile } from "./store-tiles.tsx";

const TOP_BRANDS = 24;
const STORES_SHOWN = 12;

export function BrandTiles({ brands }: { brands: Omit<Brand, "description">[] }): ReactElement {
  return (
    <ul className="brand-tiles">
      {brands.map(({ id, slug, name, logo_url, product_count }) => (
        <li key={id}>
          <Link className="store-card" href={`/brands/${id}/${slug}`}>
            <Monogram name={name} picture={logo_url} />
            <span className="store-facts">
              <strong>{name}</strong>
              <span className="muted">
                {t("{count, plural, one {# product} other {# products}}", { count: product_count })}
              </span>
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}

export function BrandsScreen({ showsAll }: { showsAll: boolean }): ReactElement {
  const query = useQuery("GET /brands", { query: { ...useArea(), top: showsAll ? undefined : TOP_BRANDS } });
  const brands = query.data?.brands;
  const title = showsAll ? t("All brands") : t("Top brands");
  useScreen(
    brands ? { title: titled(title), description: t("Brands, and the dispensaries that carry them.") } : null,
  );
  return (
    <>
      <Heading
        title={title}
        note={brands && t("{count, plural, one {# brand} other {# brands}}", { count: brands.length })}
      />
      {!brands ? (
        <Waiting query={query} />
      ) : brands.length === 0 ? (
        <NothingHere things="brands" />
      ) : (
        <BrandTiles brands={brands} />
      )}
      {!showsAll && (
        <div className="pager">
          <Link className="button" href="/brands/all">
            {t("All brands, A-Z")}
          </Link>
        </div>
      )}
    </>
  );
}

export function BrandScreen({ id }: { id: string }): ReactElement {
  const query = useQuery("GET /brands/:id", { params: { id } });
  if (query.data) return <BrandPage brand={query.data.brand} />;
  return query.error?.isInconclusive === false ? <NotFound thing="brand" /> : <Waiting query={query} />;
}

function BrandPage({ brand }: { brand: Brand }): ReactElement {
  const { page } = useListState([]);
  const ofBrand = { ...useArea(), brand_id: brand.id };
  const products = useQuery("GET /products", { query: { ...ofBrand, page, per_page: PAGE_SIZE } });
  const stores = useQuery("GET /stores", {
    query: { ...ofBrand, sort: "productCountForBrand", per_page: STORES_SHOWN },
  }).data?.stores;
  const { data } = products;
  const description =
    brand.description ?? t("{brand} products, and the dispensaries that have them.", { brand: brand.name });
  useScreen(data ? { title: titled(brand.name), description, status: statusOf(data.products, page) } : null);
  return (
    <>
      <div className="brand-head">
        <Monogram name={brand.name} picture={brand.logo_url} />
        <div>
          <h1 tabIndex={-1}>{brand.name}</h1>
          {brand.description && <p className="muted prose">{brand.description}</p>}
        </div>
      </div>
      <Section title={t("Products")}>
        {!data ? (
          <Waiting query={products} />
        ) : data.products.length === 0 ? (
          <NothingHere things="products" />
        ) : (
          <ProductTiles products={data.products} />
        )}
        {data && <Pager total={data.total} />}
      </Section>
      {stores && stores.length > 0 && (
        <Section title={t("Where to buy")}>
          <ul className="stores">
            {stores.map((store) => (
              <StoreTile key={store.id} store={store}>
                <span className="store-tags">
                  <span>
                    {t("{count, plural, one {# {brand} product} other {# {brand} products}}", {
                      count: store.brand_product_count ?? 0,
                      brand: brand.name,
                    })}
                  </span>
                </span>
              </StoreTile>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}
