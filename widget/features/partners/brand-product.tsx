import type { ReactElement } from "react";
import { Link } from "wouter";
import type { AnswerOf } from "../../../client/calls.ts";
import type { StoreCard } from "../../../core/contract/partners.ts";
import type { ProductSummary } from "../../../core/contract/product-shapes.ts";
import { t } from "../../../core/words/t.ts";
import { useQuery } from "../../api/use-query.ts";
import { sizeLabel } from "../../copy/labels.ts";
import { page } from "../../state/page.ts";
import { PATHS, productPath } from "../../state/paths.ts";
import { useScreen } from "../../state/use-screen.ts";
import { Icon } from "../../ui/icon.tsx";
import { Spinner } from "../../ui/states.tsx";
import { LoadFailure } from "../common/load-failure.tsx";
import { NotFound } from "../common/not-found.tsx";
import { Price } from "../common/price.tsx";
import { ProductPicture } from "../common/product-picture.tsx";
import { BrandFacts } from "./brand-facts.tsx";
import { StoreList } from "./store-list.tsx";

type Answer = AnswerOf<"GET /brand_partners/:id/products/:key">;

export function BrandProductScreen({ productKey }: { productKey: string }): ReactElement {
  const params = { id: page().partner, key: productKey };
  const { data, error, reload } = useQuery("GET /brand_partners/:id/products/:key", { params });
  if (data) return <WhereToBuy {...data} />;
  if (!error) return <Spinner />;
  return error.isInconclusive ? <LoadFailure onRetry={reload} /> : <NotFound thing="product" />;
}

function WhereToBuy({ product, offers }: Answer): ReactElement {
  useScreen({ title: `${product.name} | ${page().branding.name}`, description: product.description });
  const hasTwoCurrencies = new Set(offers.map(({ store }) => store.currency)).size > 1;
  const choices = offers.map(({ store, product: stocked }) => ({
    store,
    href: productPath(stocked, store.id),
    note: <LightestPrice product={stocked} currency={hasTwoCurrencies ? store.currency : undefined} />,
  }));
  return (
    <article className="product">
      <div className="product-heading">
        <Link className="back-link" href={PATHS.menu}>
          <Icon name="back" />
          {t("All products")}
        </Link>
        <h1 tabIndex={-1}>{product.name}</h1>
        <BrandFacts product={product} />
      </div>
      <div className="product-picture">
        <ProductPicture product={product} size="extraLarge" alt={product.name} eager />
      </div>
      <div className="product-body">
        {product.description && <p className="prose">{product.description}</p>}
        <h2>{t("Choose a store")}</h2>
        <StoreList choices={choices} />
      </div>
    </article>
  );
}

interface LightestPriceProps {
  product: ProductSummary;
  currency: StoreCard["currency"] | undefined;
}

function LightestPrice({ product, currency }: LightestPriceProps): ReactElement | null {
  const [weight] = product.available_weights;
  const price = weight && product[`price_${weight}`];
  if (!weight || price === undefined) return null;
  return (
    <>
      <Price list={price} now={product[`discounted_price_${weight}`]} />
      <span className="muted">
        {[currency, sizeLabel(weight, product.amount)].filter(Boolean).join(" · ")}
      </span>
    </>
  );
}
