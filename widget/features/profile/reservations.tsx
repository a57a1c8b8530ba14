import { type ReactElement, useState } from "react";
import { Link } from "wouter";
import type { ReservationSummary } from "../../../core/contract/history.ts";
import { formatMoney } from "../../../core/model/money.ts";
import { isFinal } from "../../../core/rules/reservation-status.ts";
import { t } from "../../../core/words/t.ts";
import { useQuery } from "../../api/use-query.ts";
import { storeDate } from "../../copy/store-date.ts";
import { Icon } from "../../ui/icon.tsx";
import { EmptyState, Spinner } from "../../ui/states.tsx";
import { LoadFailure } from "../common/load-failure.tsx";
import { ShopLink } from "../common/shop-link.tsx";
import { statusTitle } from "../receipt/progress.tsx";

const PER_PAGE = 20;

export function Reservations(): ReactElement {
  return <ReservationPage page={1} />;
}

function ReservationPage({ page }: { page: number }): ReactElement {
  const [showsNext, setShowsNext] = useState(false);
  const query = { page, per_page: PER_PAGE };
  const { data, error, reload } = useQuery(
    "GET /users/reservation_history",
    { query },
    { personal: true, freshMs: 0 },
  );
  if (!data) return error ? <LoadFailure onRetry={reload} /> : <Spinner />;
  if (data.total === 0) {
    return (
      <EmptyState icon="bag" text={t("Orders that you place while signed in will show here.")}>
        <ShopLink className="button primary">{t("Shop all products")}</ShopLink>
      </EmptyState>
    );
  }
  return (
    <div className="stack">
      <ul className="link-list">
        {data.reservations.map((order) => (
          <Row key={order.id} order={order} />
        ))}
      </ul>
      {showsNext && <ReservationPage page={page + 1} />}
      {!showsNext && data.total > page * PER_PAGE && (
        <button type="button" className="button" onClick={() => setShowsNext(true)}>
          {t("Show earlier orders")}
        </button>
      )}
    </div>
  );
}

export function placedOn({ created_at, store }: Pick<ReservationSummary, "created_at" | "store">): string {
  return storeDate(created_at, store.time_zone_identifier);
}

function Row({ order }: { order: ReservationSummary }): ReactElement {
  return (
    <li>
      <Link href={`/profile/reservations/${order.id}`}>
        <span className="detail">
          <span className={isFinal(order.status) ? "status" : "status active"}>
            {statusTitle(order.status)}
          </span>
          <strong>
            {t("Order #{id}", { id: order.id })} · {formatMoney(order.amount)}
          </strong>
          <span className="muted">
            {placedOn(order)} · {order.store.name}
          </span>
          <span className="muted one-line">{order.products.map(({ name }) => name).join(", ")}</span>
        </span>
        <Icon name="forward" />
      </Link>
    </li>
  );
}
