import { type ReactElement, useEffect } from "react";
import { Link } from "wouter";
import type { Reservation } from "../../../core/contract/reservations.ts";
import { t } from "../../../core/words/t.ts";
import { useQuery } from "../../api/use-query.ts";
import { page, profile } from "../../state/page.ts";
import { inStore } from "../../state/paths.ts";
import { refreshUser } from "../../state/session.ts";
import { Icon } from "../../ui/icon.tsx";
import { Spinner } from "../../ui/states.tsx";
import { LoadFailure } from "../common/load-failure.tsx";
import { NotFound } from "../common/not-found.tsx";
import { continueShopping, ShopLink } from "../common/shop-link.tsx";
import { LoadedReceipt } from "../receipt/receipt-screen.tsx";
import { useShowsReviewsAt } from "../reviews/shows-reviews.ts";
import { StoreCard } from "./contact-us.tsx";
import { OrderAgain } from "./order-again.tsx";
import { ProfilePage } from "./profile-page.tsx";
import { placedOn } from "./reservations.tsx";

/** One order: its details, the `receipt` that follows checkout, or its `store`. */
export function ReservationScreen({ id, view }: { id: number; view: string | undefined }): ReactElement {
  const { data, error, reload } = useQuery(
    "GET /users/reservations/:id/details",
    { params: { id } },
    { personal: true },
  );
  if (!data) {
    if (!error) return <Spinner />;
    return error.isInconclusive ? <LoadFailure onRetry={reload} /> : <NotFound thing="order" />;
  }
  const { uuid, store } = data.reservation;
  if (view === "store") {
    return (
      <ProfilePage title={t("Store")} back={[t("Back to order"), `/profile/reservations/${id}`]}>
        <div className="stack">
          <StoreCard store={store} />
          {page().storeIds.includes(store.id) && (
            <ShopLink className="button" storeId={store.id}>
              {continueShopping()}
            </ShopLink>
          )}
        </div>
      </ProfilePage>
    );
  }
  return (
    <LoadedReceipt
      uuid={uuid}
      head={view === "receipt" ? undefined : (order) => <Head order={order} />}
      actions={(order) => <Actions order={order} isReceipt={view === "receipt"} />}
    />
  );
}

function Head({ order }: { order: Reservation }): ReactElement {
  return (
    <div className="page-head">
      <Link className="back-link" href="/profile/reservations">
        <Icon name="back" />
        {t("Back to reservations")}
      </Link>
      <h1 tabIndex={-1}>{t("Order #{id}", { id: order.id })}</h1>
      <p className="muted">
        {placedOn(order)} ·{" "}
        <Link className="text-link" href={`/profile/reservations/${order.id}/store`}>
          {order.store.name}
        </Link>
      </p>
    </div>
  );
}

function Actions({ order, isReceipt }: { order: Reservation; isReceipt: boolean }): ReactElement {
  // biome-ignore lint/correctness/useExhaustiveDependencies: the header's badge counts by status
  useEffect(() => void refreshUser(), [order.status]);
  const showsReviews = useShowsReviewsAt(
    useQuery("GET /stores/:id", { params: { id: order.store.id } }).data?.store,
  );
  const isSoldHere = profile().hasMenu && page().storeIds.includes(order.store.id);
  return (
    <>
      {isSoldHere && !isReceipt && !page().shoppingDisabled && <OrderAgain order={order} />}
      {isSoldHere && showsReviews && order.status === "completed" && (
        <Link className="button" href={inStore("/reviews", order.store.id)}>
          {t("Review this order")}
        </Link>
      )}
      {isReceipt && (
        <Link className="button" href="/profile/reservations">
          {t("Your reservations")}
        </Link>
      )}
    </>
  );
}
