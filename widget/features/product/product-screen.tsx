import { useStore } from "@nanostores/react";
import { type ReactElement, useEffect } from "react";
import { Link } from "wouter";
import type { MenuProduct } from "../../../core/contract/product-shapes.ts";
import type { PublicStore } from "../../../core/contract/stores.ts";
import { formatMoney } from "../../../core/model/money.ts";
import { t } from "../../../core/words/t.ts";
import { useQuery } from "../../api/use-query.ts";
import { categoryLabel } from "../../copy/labels.ts";
import { openBag } from "../../state/dialogs.ts";
import { productItem, trackEcommerce } from "../../state/ecommerce.ts";
import { profile, useShop } from "../../state/page.ts";
import { categoryPath, menuPath, productPath } from "../../state/paths.ts";
import { $route, navigate } from "../../state/route.ts";
import { $accountsOn, $user } from "../../state/session.ts";
import { useScreen } from "../../state/use-screen.ts";
import { ProductCashBack } from "../cash-back/promo.tsx";
import { BackLink } from "../common/back-link.tsx";
import { Carousel } from "../common/carousel.tsx";
import { LoadFailure } from "../common/load-failure.tsx";
import { NotFound } from "../common/not-found.tsx";
import { Price } from "../common/price.tsx";
import { newReviewPath, useOwnReviews } from "../reviews/own-reviews.ts";
import { Reviews } from "../reviews/review-list.tsx";
import { useShowsReviews } from "../reviews/shows-reviews.ts";
import { Card } from "./card.tsx";
import { Facts } from "./facts.tsx";
import { Gallery } from "./gallery.tsx";
import * as limitRules from "./limit-room.ts";
import { atWeight, pricePerGram } from "./measures.ts";
import { ProductAbout, ProductDetails } from "./product-details.tsx";
import { ProductSpecials } from "./product-specials.tsx";
import { SelectionForm } from "./selection-form.tsx";
import { useCurrentPrices } from "./use-current-prices.ts";
import { useSelection } from "./use-selection.ts";

/** In a block it is only the product and the way to add it. */
export function ProductScreen({ id, isBlock = false }: { id: string; isBlock?: boolean }): ReactElement {
  const store = useShop();
  const { data, error, reload } = useQuery("GET /products/:id", {
    params: { id },
    query: { store_id: store.id },
  });
  if (data) return <Product key={data.product.id} product={data.product} isBlock={isBlock} />;
  if (error) return error.isInconclusive ? <LoadFailure onRetry={reload} /> : <NotFound thing="product" />;
  return (
    <div className="product loading" role="status" aria-label={t("Loading")}>
      <div className="product-picture skeleton" />
      <div className="product-heading skeleton" />
    </div>
  );
}

function Product({ product, isBlock }: { product: MenuProduct; isBlock: boolean }): ReactElement {
  const store = useShop();
  const { search } = useStore($route);
  const asked = product.available_weights.find((it) => it === new URLSearchParams(search).get("weight"));
  const selection = useSelection(product, asked, limitRules);
  useCurrentPrices(product);
  const name = product.brand
    ? t("{product} by {brand}", { product: product.name, brand: product.brand })
    : product.name;
  useScreen({ title: `${name} | ${store.name}`, description: product.description });
  // biome-ignore lint/correctness/useExhaustiveDependencies: a reloaded product is not a new view
  useEffect(() => void (isBlock || trackEcommerce("view_item", store, [productItem(product)])), [product.id]);

  const weight = selection.weight ?? product.available_weights[0];
  const price = weight && product[`price_${weight}`];
  const perGram = weight && pricePerGram(product, weight);
  const { back, isForBundle } = originOf(store, product, search);
  const onSubmit = async (saved: Promise<boolean>): Promise<void> => {
    if (!(await saved) || selection.count === 0) return;
    if (isForBundle) navigate(back.href);
    else if (profile().opensBagAfterAdd && !isBlock) openBag();
  };

  return (
    <>
      <article className="product">
        <div className="product-heading">
          {!isBlock && <BackLink {...back} />}
          <p className="brand">{product.brand}</p>
          <h1 tabIndex={-1}>
            {isBlock ? <Link href={productPath(product)}>{product.name}</Link> : product.name}
          </h1>
          <Facts product={atWeight(product, weight)} />
        </div>
        <Gallery product={product} alt={name} />
        <div className="product-body">
          {weight && price !== undefined && (
            <p className="product-price">
              {!selection.weight && <span className="muted">{t("From")} </span>}
              <Price list={price} now={product[`discounted_price_${weight}`]} />{" "}
              {perGram && (
                <small className="muted">{t("{amount} per gram", { amount: formatMoney(perGram) })}</small>
              )}
            </p>
          )}
          {weight && <ProductSpecials product={product} weight={weight} />}
          {weight ? (
            <SelectionForm
              product={product}
              selection={isBlock && selection.isAdding ? { ...selection, label: t("Add to bag") } : selection}
              onSubmit={onSubmit}
            />
          ) : (
            <p className="sold-out">{t("Sold out")}</p>
          )}
          <ProductCashBack product={product} weight={weight} />
          {!isBlock && <ProductAbout product={product} />}
        </div>
      </article>
      {!isBlock && (
        <div className="after-product">
          <ProductDetails product={product} weight={weight} />
          <ProductReviews product={product} />
          {profile().hasMenuTools && <Related product={product} />}
        </div>
      )}
    </>
  );
}

/** Where the link to this page says that the shopper came from. */
function originOf(
  store: PublicStore,
  { kind }: MenuProduct,
  search: string,
): { back: { href: string; label: string }; isForBundle: boolean } {
  const given = new URLSearchParams(profile().hasMenuTools ? search : "");
  const [bundleId, specialId] = ["bundleSpecialId", "fromSpecialId"].map(
    (key) => /^\d+$/.exec(given.get(key) ?? "")?.[0],
  );
  const category = given.has("fromAllSpecials") ? "sale" : kind;
  const back =
    bundleId || specialId
      ? {
          href: `${categoryPath("sale")}/${bundleId ?? specialId}`,
          label: bundleId ? t("Back to the bundle") : t("Back to the offer"),
        }
      : given.has("fromMenu")
        ? { href: menuPath(), label: t("Menu") }
        : { href: categoryPath(category), label: categoryLabel(store, category) };
  return { back, isForBundle: bundleId !== undefined };
}

function ProductReviews({ product }: { product: MenuProduct }): ReactElement | null {
  const own = useOwnReviews().data;
  const isGuest = !useStore($user);
  const mayWrite = useStore($accountsOn) && (isGuest || own?.purchased_product_ids.includes(product.id));
  if (!useShowsReviews()) return null;
  return (
    <section className="product-reviews">
      <h2>{t("Reviews")}</h2>
      <Reviews productId={product.id}>
        {mayWrite && (
          <Link className="button" href={newReviewPath(product)}>
            {own?.reviews.some((review) => review.product_id === product.id)
              ? t("Edit your review")
              : t("Write a review")}
          </Link>
        )}
      </Reviews>
    </section>
  );
}

function Related({ product: { id, store_id } }: { product: MenuProduct }): ReactElement | null {
  const products = useQuery("GET /products/:id/recommendations", { params: { id }, query: { store_id } }).data
    ?.products;
  if (!products?.length) return null;
  const list = t("You may also like");
  return (
    <Carousel id={`related ${id}`} label={list}>
      {products.map((product, index) => (
        <Card key={product.id} product={product} place={{ list, index }} />
      ))}
    </Carousel>
  );
}
