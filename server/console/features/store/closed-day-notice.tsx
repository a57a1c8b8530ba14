import type { ReactElement } from "react";
import { Link } from "wouter";
import type { StoreAnswer } from "../../api/session.ts";
import { formatDay, plural } from "../../ui/format.ts";
import { Notice } from "../../ui/states.tsx";

const MOST_NAMED = 20;

export function ClosedDayNotice({
  orders,
}: {
  orders: StoreAnswer["orders_while_closed"];
}): ReactElement | null {
  if (orders.length === 0) return null;
  return (
    <Notice tone="warning">
      {plural(orders.length, "order")} already placed for a time when the store is now closed. Give each a new
      time, or cancel it:{" "}
      {orders.slice(0, MOST_NAMED).map(({ id, store_id, date }, index) => (
        <span key={id}>
          {index > 0 && ", "}
          <Link href={`~/console/stores/${store_id}/orders/${id}`}>#{id}</Link> on {formatDay(date)}
        </span>
      ))}
      {orders.length > MOST_NAMED && " and more"}.
    </Notice>
  );
}
