import { type ReactElement, useState } from "react";
import { useParams } from "wouter";
import type { StaffOrder } from "../../../../core/contract/staff/orders.ts";
import { RELEASED_STATUSES } from "../../../../core/rules/reservation-status.ts";
import { useShop } from "../../api/session.ts";
import { useQuery } from "../../api/use-query.ts";
import { Button } from "../../ui/button.tsx";
import { formatTime } from "../../ui/format.ts";
import { Card, Page } from "../../ui/page.tsx";
import { Loaded, Notice } from "../../ui/states.tsx";
import { MODE_NAMES } from "../common/words.ts";
import { BlockButton } from "../customers/block-button.tsx";
import { DocumentButton, DocumentViews } from "./documents.tsx";
import { EditCard } from "./edit/edit-card.tsx";
import { History } from "./history.tsx";
import { LimitHold } from "./limit-hold.tsx";
import { Messages } from "./messages.tsx";
import { MoveButton } from "./moves.tsx";
import { isWaitingOutside } from "./news.ts";
import { StatusBadge } from "./order-card.tsx";
import { OrderItems } from "./order-items.tsx";
import { RefundButton } from "./refund.tsx";
import { ShopperFacts } from "./shopper-facts.tsx";
import { Ticket } from "./ticket.tsx";
import { TillNotice } from "./till.tsx";
import { UndoButton } from "./undo.tsx";
import { WaitingNotice } from "./waiting.tsx";
import { shopperName, slotLabel } from "./words.ts";

const BACK = { href: "/orders", label: "Orders" };

export function OrderScreen(): ReactElement {
  const { id } = useParams<{ id: string }>();
  const { params, store } = useShop();
  const query = useQuery(
    "GET /staff/stores/:store_id/orders/:id",
    { params: { ...params, id } },
    { everyMs: 4000 },
  );
  const order = query.data?.order;
  return (
    <Page
      title={order ? `#${id} ${shopperName(order)}` : `#${id}`}
      back={BACK}
      wide
      description={
        order && (
          <>
            <StatusBadge status={order.status} /> {MODE_NAMES[order.reservation_mode]} ·{" "}
            {slotLabel(order, store.time_zone_identifier, Date.now())}
          </>
        )
      }
    >
      <Loaded query={query}>{({ order }) => <Order order={order} />}</Loaded>
    </Page>
  );
}

function Order({ order }: { order: StaffOrder }): ReactElement {
  const zone = order.store.time_zone_identifier;
  const [isEditing, setEditing] = useState(false);
  const moves = (areEndings: boolean): ReactElement[] =>
    order.next_statuses
      .filter((status) => RELEASED_STATUSES.includes(status) === areEndings)
      .map((status) => <MoveButton key={status} order={order} status={status} />);
  return (
    <>
      <div className="actions">
        {!order.waiting && moves(false)}
        <Button icon="print" onClick={() => print()}>
          Print ticket
        </Button>
        <UndoButton order={order} />
      </div>
      <WaitingNotice order={order} />
      {order.arrived_at && isWaitingOutside(order) && (
        <Notice tone="warning">
          <strong>Waiting outside</strong> since {formatTime(order.arrived_at, zone)}
          {order.vehicle && `: ${order.vehicle}`}
        </Notice>
      )}
      <LimitHold order={order} />
      <TillNotice order={order} />
      {order.flags.map(({ message }) => (
        <Notice key={message} tone="warning">
          {message}
        </Notice>
      ))}
      {order.message && (
        <Notice>
          <strong>Note from {order.customer.firstName}:</strong> {order.message}
        </Notice>
      )}
      {order.refunded_at && <Notice tone="neutral">This order was refunded.</Notice>}
      {order.status_reason && <Notice tone="neutral">Reason: {order.status_reason}</Notice>}
      <div className="order-columns">
        <div className="stack">
          {isEditing && order.can_edit ? (
            <EditCard order={order} onClose={() => setEditing(false)} />
          ) : (
            <Card
              title="Items"
              actions={order.can_edit && <Button onClick={() => setEditing(true)}>Edit order</Button>}
            >
              <OrderItems order={order} />
            </Card>
          )}
          <Messages order={order} />
        </div>
        <div className="stack">
          <Card
            title="Shopper"
            actions={
              <BlockButton person={{ name: shopperName(order), known: { order_id: order.id } }}>
                Block
              </BlockButton>
            }
          >
            <ShopperFacts order={order} />
            {order.documents.map((document) => (
              <DocumentButton key={document.uuid} {...document} />
            ))}
            <DocumentViews views={order.document_views} />
          </Card>
          <Card title="History">
            <History order={order} />
            <div className="actions marks">
              {moves(true)}
              <RefundButton order={order} />
            </div>
          </Card>
        </div>
      </div>
      <Ticket order={order} />
    </>
  );
}
