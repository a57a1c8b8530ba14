import { useStore } from "@nanostores/react";
import type { ReactElement } from "react";
import type { MenuProduct } from "../../../core/contract/product-shapes.ts";
import { t } from "../../../core/words/t.ts";
import { api } from "../../api/request.ts";
import { useQuery } from "../../api/use-query.ts";
import { useShop } from "../../state/page.ts";
import { inStore, productPath } from "../../state/paths.ts";
import { $route, navigate } from "../../state/route.ts";
import { $accountsOn, $sessionKnown, $user, openSignIn } from "../../state/session.ts";
import { useScreen } from "../../state/use-screen.ts";
import { EmptyState, Spinner } from "../../ui/states.tsx";
import { BackLink } from "../common/back-link.tsx";
import { NotFound } from "../common/not-found.tsx";
import { Pending } from "../common/pending.tsx";
import { ProductPicture } from "../common/product-picture.tsx";
import { Redirect } from "../common/redirect.tsx";
import { useOwnReviews } from "./own-reviews.ts";
import { ReviewEditor } from "./review-editor.tsx";
import { useShowsReviews } from "./shows-reviews.ts";

const WITHOUT_EFFECTS = ["gear", "merch", "grow"];

/** For modes with several stores, where a link may name its store in the query. */
export function ReviewAtStore(): ReactElement {
  const { path, search } = useStore($route);
  const storeId = Number(/^[1-9]\d{0,14}$/.exec(new URLSearchParams(search).get("storeId") ?? ""));
  return storeId ? <Redirect to={inStore(path, storeId)} /> : <NotFound />;
}

export function NewReviewScreen({ id }: { id: string }): ReactElement {
  const query = useQuery("GET /products/:id", { params: { id }, query: { store_id: useShop().id } });
  if (useShowsReviews() === false) return <NotFound />;
  if (query.data) return <NewReview product={query.data.product} />;
  return query.error?.isInconclusive === false ? <NotFound thing="product" /> : <Pending query={query} />;
}

function NewReview({ product }: { product: MenuProduct }): ReactElement {
  useScreen({ title: `${t("Review {product}", { product: product.name })} | ${useShop().name}` });
  return (
    <div className="narrow stack new-review">
      <BackLink href={productPath(product)} label={t("Back to the product")} />
      <div className="reviewed-product">
        <ProductPicture product={product} size="small" eager />
        <div>
          <p className="brand">{product.brand}</p>
          <h1 tabIndex={-1}>{t("Review {product}", { product: product.name })}</h1>
        </div>
      </div>
      <FormOrReason product={product} />
    </div>
  );
}

function FormOrReason({ product }: { product: MenuProduct }): ReactElement {
  const [isKnown, accountsOn, user] = [useStore($sessionKnown), useStore($accountsOn), useStore($user)];
  const own = useOwnReviews();
  if (!isKnown) return <Spinner />;
  if (!user) {
    return (
      <EmptyState icon="bag" text={t("Reviews come from signed-in shoppers who bought the product.")}>
        {accountsOn && (
          <button type="button" className="button primary" onClick={() => openSignIn()}>
            {t("Sign in to review")}
          </button>
        )}
      </EmptyState>
    );
  }
  if (!own.data) return <Pending query={own} />;
  if (!own.data.purchased_product_ids.includes(product.id)) {
    return (
      <EmptyState
        icon="bag"
        text={t("You can review this once you have bought it and the order is completed.")}
      />
    );
  }

  return (
    <ReviewEditor
      written={own.data.reviews.find((review) => review.product_id === product.id)}
      rating={Number(/^[1-5]$/.exec(new URLSearchParams($route.get().search).get("rating") ?? ""))}
      asksEffects={!WITHOUT_EFFECTS.includes(product.kind)}
      save={(review) =>
        api("POST /products/:id/reviews", {
          params: { id: product.id },
          body: { store_id: product.store_id, review },
        })
      }
      onDone={() => navigate(productPath(product), { replace: true })}
    />
  );
}
