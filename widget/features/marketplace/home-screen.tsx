import { useStore } from "@nanostores/react";
import type { ReactElement } from "react";
import { Link } from "wouter";
import { KINDS, type Kind } from "../../../core/model/kinds.ts";
import { t } from "../../../core/words/t.ts";
import { serverUrl } from "../../api/request.ts";
import { useQuery } from "../../api/use-query.ts";
import { categoryLabel } from "../../copy/labels.ts";
import { page } from "../../state/page.ts";
import { useScreen } from "../../state/use-screen.ts";
import { defaultPicture } from "../../ui/default-picture.ts";
import { Icon } from "../../ui/icon.tsx";
import { Picture } from "../../ui/picture.tsx";
import { $shopping, useArea } from "../location/shopping.ts";
import { openLocation } from "../location/start.tsx";
import { NO_LABELS } from "../partners/brand-facts.tsx";
import { BrandTiles } from "./brand-screens.tsx";
import { Heading, NothingHere, SearchField, Section, titled, Waiting } from "./listing-parts.tsx";
import { ProductTiles } from "./product-tiles.tsx";
import { marketCategoryPath } from "./products-screen.tsx";
import { StoreTiles } from "./store-tiles.tsx";

const STORES_SHOWN = 6;
const ROW_LENGTH = 6;
const BRANDS_SHOWN = 8;

const invitation = (): string =>
  t("Compare the menus of dispensaries near you, then order for pickup or delivery.");

export function HomeScreen(): ReactElement {
  const area = useArea();
  const shopping = useStore($shopping);
  const stores = useQuery("GET /stores", { query: { ...area, per_page: STORES_SHOWN } });
  const popular = useQuery("GET /products", { query: { ...area, per_page: ROW_LENGTH } }).data;
  const sale = useQuery("GET /products", { query: { ...area, category: "sale", per_page: ROW_LENGTH } }).data;
  const brands = useQuery("GET /brands", { query: { ...area, top: BRANDS_SHOWN } }).data?.brands;
  useScreen(
    stores.data
      ? { title: `${page().branding.name} | ${t("Dispensary menus near you")}`, description: invitation() }
      : null,
  );

  return (
    <>
      <div className="hero">
        <h1 tabIndex={-1}>{t("Find it in stock nearby")}</h1>
        <p>{invitation()}</p>
        <div>
          <SearchField label={t("Search products and brands")} action="/products" />
          <button type="button" className="button primary" onClick={openLocation}>
            <Icon name="pin" />
            {shopping ? t("Change location") : t("Set your location")}
          </button>
        </div>
      </div>
      {popular && popular.total > 0 && (
        <Section title={t("Shop by category")}>
          <CategoryTiles categories={popular.categories} />
        </Section>
      )}
      <Section title={shopping ? t("Stores near you") : t("Stores")} more="/stores">
        {!stores.data ? (
          <Waiting query={stores} />
        ) : stores.data.total === 0 ? (
          <NothingHere things="stores" />
        ) : (
          <StoreTiles stores={stores.data.stores} />
        )}
      </Section>
      {popular && popular.total > 0 && (
        <Section title={t("Popular products")} more="/products">
          <ProductTiles products={popular.products} isRow />
        </Section>
      )}
      {sale && sale.total > 0 && (
        <Section title={t("Specials")} more={marketCategoryPath("sale")}>
          <ProductTiles products={sale.products} isRow />
        </Section>
      )}
      {brands && brands.length > 0 && (
        <Section title={t("Brands")} more="/brands/all">
          <BrandTiles brands={brands} />
        </Section>
      )}
    </>
  );
}

function CategoryTiles({ categories }: { categories: (Kind | "sale")[] }): ReactElement {
  return (
    <ul className="category-tiles">
      {categories
        .filter((category) => category !== "sale")
        .map((kind) => (
          <li key={kind}>
            <Link href={marketCategoryPath(kind)}>
              <Picture src={undefined} fallback={drawingOf(kind)} />
              {categoryLabel(NO_LABELS, kind)}
            </Link>
          </li>
        ))}
    </ul>
  );
}

function drawingOf(kind: Kind): string {
  return serverUrl(defaultPicture({ kind, id: KINDS.indexOf(kind) + 1, name: kind, root_subtype: null }));
}

export function CollectionsScreen(): ReactElement {
  const query = useQuery("GET /products", { query: { ...useArea(), per_page: ROW_LENGTH } });
  useScreen(query.data ? { title: titled(t("Collections")) } : null);
  if (!query.data) return <Waiting query={query} />;
  return (
    <>
      <Heading title={t("Collections")} />
      {query.data.total === 0 && <NothingHere things="products" />}
      {query.data.categories.map((category) => (
        <Collection key={category} category={category} />
      ))}
    </>
  );
}

function Collection({ category }: { category: Kind | "sale" }): ReactElement {
  const query = useQuery("GET /products", { query: { ...useArea(), category, per_page: ROW_LENGTH } });
  return (
    <Section title={categoryLabel(NO_LABELS, category)} more={marketCategoryPath(category)}>
      {query.data ? <ProductTiles products={query.data.products} isRow /> : <Waiting query={query} />}
    </Section>
  );
}
