import { useStore } from "@nanostores/react";
import { type ReactElement, useEffect, useState } from "react";
import { Link } from "wouter";
import type { OrderSummary } from "../../../../core/contract/staff/orders.ts";
import type { ReservationStatus } from "../../../../core/model/fulfilment.ts";
import { isFinal } from "../../../../core/rules/reservation-status.ts";
import { useShop } from "../../api/session.ts";
import { Card } from "../../ui/page.tsx";
import { Empty, Loading, Notice } from "../../ui/states.tsx";
import { StoreWarnings } from "../store/warnings.tsx";
import { keepScreenAwake } from "./keep-awake.ts";
import { $queue } from "./live-queue.ts";
import { isWaitingOutside } from "./news.ts";
import { OrderCard } from "./order-card.tsx";
import { OrdersPage } from "./orders-page.tsx";
import { shopperName } from "./words.ts";

const LANES: Record<string, ReservationStatus[]> = {
  New: ["verification", "staff_member_review"],
  Preparing: ["preparing"],
  "Ready or on its way": ["ready_for_pickup", "delivery_started", "delivery_finished"],
};

export function QueueScreen(): ReactElement {
  const { store, setup, may } = useShop();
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

function Board({ orders }: { orders: OrderSummary[] }): ReactElement {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const clock = setInterval(() => setNow(Date.now()), 30_000);
    return () => clearInterval(clock);
  }, []);
  const sorted = orders.toSorted(byUrgency);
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
      {finished.length > 0 && <Lane title="Finished, with a message" now={now} orders={finished} />}
    </div>
  );
}

function Lane({ title, orders, now }: { title: string; orders: OrderSummary[]; now: number }): ReactElement {
  return (
    <section className="lane" aria-label={title}>
      <h2>
        {title} <span className="lane-count">{orders.length}</span>
      </h2>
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
