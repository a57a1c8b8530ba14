import { type ReactElement, useEffect } from "react";
import { Link } from "wouter";
import type { MenuProduct } from "../../../core/contract/product-shapes.ts";
import { useQuery } from "../../api/use-query.ts";
import { categoryLabel } from "../../copy/labels.ts";
import { openBag } from "../../state/dialogs.ts";
import { productItem, trackEcommerce } from "../../state/ecommerce.ts";
import { profile, useShop } from "../../state/page.ts";
import { categoryPath } from "../../state/paths.ts";
import { useScreen } from "../../state/use-screen.ts";
import { Icon } from "../../ui/icon.tsx";
import { LoadFailure } from "../common/load-failure.tsx";
import { NotFound } from "../common/not-found.tsx";
import { Price } from "../common/price.tsx";
import { ProductPicture } from "../common/product-picture.tsx";
import { SpecialTitle } from "../common/special-title.tsx";
import { Badge, Facts } from "./facts.tsx";
import { ProductDetails } from "./product-details.tsx";
import { SelectionForm } from "./selection-form.tsx";
import { useSelection } from "./use-selection.ts";

export function ProductScreen({ id }: { id: string }): ReactElement {
  const store = useShop();
  const { data, error, reload } = useQuery("GET /products/:id", {
    params: { id },
    query: { store_id: store.id },
  });
  if (data) return <Product key={data.product.id} product={data.product} />;
  if (error) return error.isInconclusive ? <LoadFailure onRetry={reload} /> : <NotFound thing="product" />;
  return (
    <div className="product loading" role="status" aria-label="Loading">
      <div className="product-picture skeleton" />
      <div className="product-heading skeleton" />
    </div>
  );
}

function Product({ product }: { product: MenuProduct }): ReactElement {
  const store = useShop();
  const selection = useSelection(product);
  const name = product.brand ? `${product.name} by ${product.brand}` : product.name;
  useScreen({ title: `${name} | ${store.name}`, description: product.description });
  // biome-ignore lint/correctness/useExhaustiveDependencies: a reloaded product is not a new view
  useEffect(() => trackEcommerce("view_item", store.currency, [productItem(product)]), [product.id]);

  const weight = selection.weight ?? product.available_weights[0];
  const price = weight && product[`price_${weight}`];
  // A bundle or bulk special changes no single price, so it has no price to match.
  const isOnSpecial =
    product.special_type === "bundle" ||
    product.special_type === "bulk_pricing" ||
    (weight && product[`special_price_${weight}`]?.special_id === product.special_id);
  const onSubmit = async (saved: Promise<boolean>): Promise<void> => {
    if ((await saved) && selection.count > 0 && profile().opensBagAfterAdd) openBag();
  };

  return (
    <article className="product">
      <div className="product-heading">
        <Link className="back-link" href={categoryPath(product.kind)}>
          <Icon name="back" />
          {categoryLabel(store, product.kind)}
        </Link>
        <p className="brand">{product.brand}</p>
        <h1 tabIndex={-1}>{product.name}</h1>
        <Facts product={product} />
      </div>
      <div className="product-picture">
        <ProductPicture product={product} size="extraLarge" alt={name} eager />
        <Badge product={product} />
      </div>
      <div className="product-body">
        {weight && price !== undefined && (
          <p className="product-price">
            {!selection.weight && <span className="muted">From </span>}
            <Price list={price} now={product[`discounted_price_${weight}`]} />
          </p>
        )}
        {isOnSpecial && <SpecialTitle title={product.special_title} />}
        {weight ? (
          <SelectionForm product={product} selection={selection} onSubmit={onSubmit} />
        ) : (
          <p className="sold-out">Sold out</p>
        )}
        <ProductDetails product={product} />
      </div>
    </article>
  );
}
