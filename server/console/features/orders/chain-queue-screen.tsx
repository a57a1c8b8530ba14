import type { ReactElement } from "react";
import type { OrderSummary } from "../../../../core/contract/staff/orders.ts";
import { ShopContext, useShop } from "../../api/session.ts";
import { useQuery } from "../../api/use-query.ts";
import { Card } from "../../ui/page.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { useOwnStores } from "../common/stores-field.tsx";
import { OrderCard } from "./order-card.tsx";
import { OrdersPage } from "./orders-page.tsx";
import { useNow } from "./use-now.ts";

const POLL_MS = 5000;

/** The open orders of every store that the owner has, a lane for each store. */
export function ChainQueueScreen(): ReactElement {
  const query = useQuery(
    "GET /staff/stores/:store_id/queue",
    { params: useShop().params, query: { stores: "all" } },
    { everyMs: POLL_MS },
  );
  const stores = useOwnStores();
  return (
    <OrdersPage>
      <Loaded query={query}>
        {({ orders }) =>
          orders?.length ? (
            <div className="board">
              {stores.map(({ id }) => {
                const own = orders.filter(({ store_id }) => store_id === id);
                return own.length > 0 && <StoreLane key={id} storeId={id} orders={own} />;
              })}
            </div>
          ) : (
            <Card>
              <Empty icon="orders" title="No open orders in any store" />
            </Card>
          )
        }
      </Loaded>
    </OrdersPage>
  );
}

function StoreLane({ storeId, orders }: { storeId: number; orders: OrderSummary[] }): ReactElement | null {
  const [shop, now] = [useShop(), useNow()];
  const params = { store_id: storeId };
  const { data } = useQuery("GET /staff/stores/:store_id", { params }, { once: true });
  if (!data) return null;
  return (
    <ShopContext.Provider value={{ ...shop, ...data, params }}>
      <section className="lane" aria-label={data.store.name}>
        <h2 className="lane-head">
          {data.store.name} <span className="lane-count">{orders.length}</span>
        </h2>
        {orders.map((order) => (
          <OrderCard key={order.id} order={order} now={now} showsStatus />
        ))}
      </section>
    </ShopContext.Provider>
  );
}
