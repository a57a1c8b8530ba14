import { useStore } from "@nanostores/react";
import type { ReactElement } from "react";
import { Link } from "wouter";
import type { AnswerOf } from "../../../client/calls.ts";
import type { ProductSummary } from "../../../core/contract/product-shapes.ts";
import { slugify } from "../../../core/rules/slug.ts";
import { t } from "../../../core/words/t.ts";
import { useQuery } from "../../api/use-query.ts";
import { categoryLabel, sizeLabel } from "../../copy/labels.ts";
import { productPath } from "../../state/paths.ts";
import { useScreen } from "../../state/use-screen.ts";
import { Icon } from "../../ui/icon.tsx";
import { NotFound } from "../common/not-found.tsx";
import { Price } from "../common/price.tsx";
import { ProductPicture } from "../common/product-picture.tsx";
import { $shopping, useArea } from "../location/shopping.ts";
import { BrandFacts, NO_LABELS } from "../partners/brand-facts.tsx";
import { NothingHere, titled, Waiting } from "./listing-parts.tsx";
import { marketCategoryPath } from "./products-screen.tsx";
import { StoreTile } from "./store-tiles.tsx";

/** One product, and the stores that have it. */
export function OffersScreen({ productKey }: { productKey: string }): ReactElement {
  const query = useQuery("GET /products/:key/offers", { params: { key: productKey }, query: useArea() });
  if (query.data) return <Offers {...query.data} />;
  return query.error?.isInconclusive === false ? <NotFound thing="product" /> : <Waiting query={query} />;
}

function Offers({ product, brand_id, offers }: AnswerOf<"GET /products/:key/offers">): ReactElement {
  const { name, brand, kind, description } = product;
  const shopping = useStore($shopping);
  useScreen({
    title: titled(brand ? t("{product} by {brand}", { product: name, brand }) : name),
    description,
  });
  const hasTwoCurrencies = new Set(offers.map(({ store }) => store.currency)).size > 1;
  return (
    <article className="offers">
      <div>
        <Link className="back-link" href={marketCategoryPath(kind)}>
          <Icon name="back" />
          {categoryLabel(NO_LABELS, kind)}
        </Link>
        <ProductPicture product={product} size="extraLarge" alt={name} eager />
      </div>
      <div className="stack">
        <div>
          {brand && (
            <Link className="text-link" href={`/brands/${brand_id}/${slugify(brand) || "brand"}`}>
              {brand}
            </Link>
          )}
          <h1 tabIndex={-1}>{name}</h1>
          <BrandFacts product={product} />
        </div>
        {description && <p className="prose">{description}</p>}
        <h2>{shopping ? t("In stock near you") : t("Choose a store")}</h2>
        {offers.length === 0 && <NothingHere things="stores" />}
        <ul className="stores">
          {offers.map(({ store, product: stocked }) => (
            <StoreTile key={`${store.id} ${stocked.id}`} store={store} href={productPath(stocked, store.id)}>
              <Prices product={stocked} currency={hasTwoCurrencies ? store.currency : ""} />
            </StoreTile>
          ))}
        </ul>
      </div>
    </article>
  );
}

function Prices({ product, currency }: { product: ProductSummary; currency: string }): ReactElement {
  return (
    <span className="offer-prices">
      {product.available_weights.map((weight) => {
        const price = product[`price_${weight}`];
        return (
          price !== undefined && (
            <span key={weight}>
              <Price list={price} now={product[`discounted_price_${weight}`]} />{" "}
              <span className="muted">
                {currency} {sizeLabel(weight, product.amount)}
              </span>
            </span>
          )
        );
      })}
    </span>
  );
}
