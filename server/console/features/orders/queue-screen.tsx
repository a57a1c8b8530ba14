import { useStore } from "@nanostores/react";
import { type ReactElement, useEffect } from "react";
import { Link } from "wouter";
import type { OrderSummary } from "../../../../core/contract/staff/orders.ts";
import type { ReservationStatus } from "../../../../core/model/fulfilment.ts";
import { MINUTE } from "../../../../core/model/time.ts";
import { UNTAKEN_STATUSES } from "../../../../core/rules/hoarding.ts";
import { isOverdue } from "../../../../core/rules/lateness.ts";
import { isFinal } from "../../../../core/rules/reservation-status.ts";
import { useShop } from "../../api/session.ts";
import { formatTime } from "../../ui/format.ts";
import { Card } from "../../ui/page.tsx";
import { Empty, Loading, Notice } from "../../ui/states.tsx";
import { ClosedDayNotice } from "../store/closed-day-notice.tsx";
import { TaxNotice } from "../store/taxes/tax-notice.tsx";
import { StoreWarnings } from "../store/warnings.tsx";
import { keepScreenAwake } from "./keep-awake.ts";
import { $cancelled, $queue } from "./live-queue.ts";
import { isWaitingOutside } from "./news.ts";
import { OrderCard } from "./order-card.tsx";
import { OrdersPage } from "./orders-page.tsx";
import { useNow } from "./use-now.ts";
import { shopperName } from "./words.ts";

const LANES: Record<string, readonly ReservationStatus[]> = {
  New: UNTAKEN_STATUSES,
  Preparing: ["preparing"],
  "Ready or on its way": ["ready_for_pickup", "delivery_started", "delivery_finished"],
};

export function QueueScreen(): ReactElement {
  const { store, setup, may, orders_while_closed } = useShop();
  const orders = useStore($queue);
  useEffect(keepScreenAwake, []);
  const guide = may("owner") && !setup.first_order && (
    <Link href="/setup" className="button">
      Open the set-up guide
    </Link>
  );
  return (
    <OrdersPage>
      {!store.ordering_paused && <StoreWarnings />}
      <TaxNotice />
      <ClosedDayNotice orders={orders_while_closed} />
      <Cancellations />
      {!orders && <Loading />}
      {orders?.length === 0 && (
        <Card>
          <Empty icon="orders" title="No open orders" action={guide}>
            New orders appear here by themselves, with a sound.
          </Empty>
        </Card>
      )}
      {orders?.[0] && <Board orders={orders} />}
    </OrdersPage>
  );
}

/** Their cards are gone, and whoever missed the chime may be about to pack one. */
function Cancellations(): ReactElement | null {
  const zone = useShop().store.time_zone_identifier;
  const now = useNow();
  const recent = useStore($cancelled).filter(({ updated_at }) => now - Date.parse(updated_at) < 15 * MINUTE);
  if (recent.length === 0) return null;
  return (
    <Notice tone="neutral">
      Cancelled by the shopper:{" "}
      {recent.slice(0, 5).map((order, index) => (
        <span key={order.id}>
          {index > 0 && ", "}
          <Link href={`/orders/${order.id}`}>
            #{order.id} {shopperName(order)}
          </Link>{" "}
          at {formatTime(order.updated_at, zone)}
        </span>
      ))}
      {recent.length > 5 && `, and ${recent.length - 5} more`}
    </Notice>
  );
}

function Board({ orders }: { orders: OrderSummary[] }): ReactElement {
  const now = useNow();
  const sorted = orders.filter((order) => !isOverdue(order, now)).sort(byUrgency);
  const outside = sorted.filter(isWaitingOutside);
  const finished = sorted.filter(({ status }) => isFinal(status));
  return (
    <div className="board">
      {outside.length > 0 && (
        <div className="arrivals">
          {outside.map((order) => (
            <Notice key={order.id} tone="warning">
              <Link href={`/orders/${order.id}`}>
                #{order.id} {shopperName(order)}
              </Link>{" "}
              is waiting outside
            </Notice>
          ))}
        </div>
      )}
      {Object.entries(LANES).map(([title, statuses]) => (
        <Lane
          key={title}
          title={title}
          now={now}
          orders={sorted.filter((it) => statuses.includes(it.status))}
        />
      ))}
      {finished.length > 0 && <Lane title="Finished, to follow up" now={now} orders={finished} />}
    </div>
  );
}

function Lane({ title, orders, now }: { title: string; orders: OrderSummary[]; now: number }): ReactElement {
  return (
    <section className="lane" aria-label={title}>
      <div className="spread lane-head">
        <h2>
          {title} <span className="lane-count">{orders.length}</span>
        </h2>
        {orders.length > 1 && orders.every(({ status }) => UNTAKEN_STATUSES.includes(status)) && (
          <Link href="/orders/reject">Reject several</Link>
        )}
      </div>
      {orders.map((order) => (
        <OrderCard key={order.id} order={order} now={now} />
      ))}
    </section>
  );
}

/** Whoever is waiting outside, then whatever is due first. */
function byUrgency(a: OrderSummary, b: OrderSummary): number {
  const outside = Number(isWaitingOutside(b)) - Number(isWaitingOutside(a));
  return outside || a.slot.from.localeCompare(b.slot.from) || a.id - b.id;
}
