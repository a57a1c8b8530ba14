import { useStore } from "@nanostores/react";
import type { ReactElement } from "react";
import { Link } from "wouter";
import type { Review } from "../../../core/contract/reviews.ts";
import { t } from "../../../core/words/t.ts";
import { api } from "../../api/request.ts";
import { useQuery } from "../../api/use-query.ts";
import { closeDialog, showDialog } from "../../state/dialogs.ts";
import { useShop } from "../../state/page.ts";
import { $user } from "../../state/session.ts";
import { useScreen } from "../../state/use-screen.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { NotFound } from "../common/not-found.tsx";
import { newReviewPath, useOwnReviews } from "./own-reviews.ts";
import { ReviewEditor } from "./review-editor.tsx";
import { Reviews } from "./review-list.tsx";
import { useShowsReviews } from "./shows-reviews.ts";

const MOST_INVITATIONS = 5;

export function StoreReviewsScreen(): ReactElement {
  return useShowsReviews() === false ? <NotFound /> : <StoreReviews />;
}

function StoreReviews(): ReactElement {
  const store = useShop();
  useScreen({ title: `${t("Reviews")} | ${store.name}` });
  const own = useOwnReviews().data;
  const orderId = own?.last_reservation_id;
  const written = own?.reviews.find((review) => review.product_id === null);
  const unreviewed = useQuery(
    "GET /users/unreviewed_products",
    { query: { store_id: store.id } },
    { personal: true, skip: !useStore($user), freshMs: 1000 },
  ).data?.products;
  return (
    <div className="store-reviews">
      <h1 tabIndex={-1}>{t("Reviews of {store}", { store: store.name })}</h1>
      <Reviews>
        {orderId && (
          <button
            type="button"
            className="button primary"
            onClick={() => showDialog(<OrderReviewDialog id={orderId} written={written} />)}
          >
            {written ? t("Edit your review") : t("Review your last order")}
          </button>
        )}
        {unreviewed && unreviewed.length > 0 && (
          <section className="detail">
            <h2>{t("Review what you bought")}</h2>
            {unreviewed.slice(0, MOST_INVITATIONS).map((product) => (
              <Link key={product.id} className="text-link" href={newReviewPath(product)}>
                {product.name}
              </Link>
            ))}
          </section>
        )}
      </Reviews>
    </div>
  );
}

function OrderReviewDialog({ id, written }: { id: number; written: Review | undefined }): ReactElement {
  return (
    <Dialog title={t("How was your order?")} placement="centre" onClose={closeDialog}>
      <div className="dialog-body">
        <ReviewEditor
          written={written}
          save={(review) => api("POST /users/reservations/:id/reviews", { params: { id }, body: { review } })}
          onDone={closeDialog}
        />
      </div>
    </Dialog>
  );
}
