import type { ReactElement } from "react";
import { Link } from "wouter";
import type { OrderSummary } from "../../../../core/contract/staff/orders.ts";
import type { ReservationStatus } from "../../../../core/model/fulfilment.ts";
import { formatMoney } from "../../../../core/model/money.ts";
import { MINUTE } from "../../../../core/model/time.ts";
import { isLate } from "../../../../core/rules/lateness.ts";
import { useShop } from "../../api/session.ts";
import { dayOf, formatDay, plural } from "../../ui/format.ts";
import { Icon } from "../../ui/icon.tsx";
import { Badge } from "../../ui/states.tsx";
import { MODE_NAMES } from "../common/words.ts";
import { MoveButton } from "./moves.tsx";
import { isWaitingOutside } from "./news.ts";
import { TillBadge } from "./till.tsx";
import { AcceptButton, WHY_IT_WAITS } from "./waiting.tsx";
import { STATUSES, shopperName, slotLabel } from "./words.ts";

/** The statuses that a lane's heading already gives. */
const PLAIN: ReservationStatus[] = ["verification", "preparing", "ready_for_pickup"];

export function StatusBadge({ status }: { status: ReservationStatus }): ReactElement {
  return <Badge tone={STATUSES[status].tone}>{STATUSES[status].label}</Badge>;
}

export function OrderCard({
  order,
  now,
  showsStatus,
}: {
  order: OrderSummary;
  now: number;
  showsStatus?: boolean;
}): ReactElement {
  const zone = useShop().store.time_zone_identifier;
  const [next] = order.next_statuses;
  return (
    <article className="order-card" aria-label={`Order ${order.id}`}>
      {isWaitingOutside(order) && (
        <p className="outside tone-warning">
          <Icon name="car" />
          <span>Waiting outside{order.vehicle && `: ${order.vehicle}`}</span>
        </p>
      )}
      <div className="spread">
        <h3>
          <Link href={`~/console/stores/${order.store_id}/orders/${order.id}`}>
            #{order.id} {shopperName(order)}
          </Link>
        </h3>
        <span className="muted age">{age(order.created_at, now, zone)}</span>
      </div>
      <p>
        <strong>{MODE_NAMES[order.reservation_mode]}</strong>
        <br />
        {slotLabel(order, zone, now)}
      </p>
      <p className="muted">
        {plural(order.item_count, "item")} · {formatMoney(order.amount)} · {order.payment_method}
      </p>
      <div className="actions marks">
        {order.waiting_reason ? (
          <Badge tone="warning">Waiting, with no stock held</Badge>
        ) : (
          (showsStatus || !PLAIN.includes(order.status)) && <StatusBadge status={order.status} />
        )}
        {order.limit_hold.length > 0 && <Badge tone="danger">On hold: over a limit</Badge>}
        <TillBadge order={order} />
        {order.customer_type === "medical" && <Badge tone="info">Patient: check card</Badge>}
        {order.balance_due > 0 && <Badge tone="warning">Collect {formatMoney(order.balance_due)}</Badge>}
        {isLate(order, now) && <Badge tone="danger">Past its time</Badge>}
        {order.unread_messages > 0 && (
          <Badge tone="info">
            <Icon name="message" />
            {plural(order.unread_messages, "new message")}
          </Badge>
        )}
        {order.flags.length > 0 && (
          <Badge tone="warning">
            <Icon name="flag" />
            {plural(order.flags.length, "thing")} to check
          </Badge>
        )}
        {order.message && <Badge>Has a note</Badge>}
      </div>
      {order.till?.problem && <p className="muted">{order.till.problem}</p>}
      {order.waiting_reason && <p className="muted">{WHY_IT_WAITS[order.waiting_reason]}</p>}
      {order.waiting_reason ? (
        <AcceptButton order={order} />
      ) : (
        next && <MoveButton order={order} status={next} />
      )}
    </article>
  );
}

function age(placedAt: string, now: number, zone: string): string {
  const minutes = Math.floor((now - Date.parse(placedAt)) / MINUTE);
  if (minutes < 1) return "now";
  if (minutes < 60) return `${minutes} min`;
  return minutes < 24 * 60 ? `${Math.floor(minutes / 60)} h` : formatDay(dayOf(placedAt, zone));
}
