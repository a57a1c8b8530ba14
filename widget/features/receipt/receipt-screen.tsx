import { type ReactElement, type ReactNode, useEffect, useState } from "react";
import { Link } from "wouter";
import type { Reservation } from "../../../core/contract/reservations.ts";
import { clockRangeLabel, dateLabel } from "../../../core/rules/time-labels.ts";
import { useQuery } from "../../api/use-query.ts";
import { addressLine, modeLabel } from "../../copy/labels.ts";
import { lastOrderUuid } from "../../state/last-order.ts";
import { profile } from "../../state/page.ts";
import { PATHS } from "../../state/paths.ts";
import { useScreen } from "../../state/use-screen.ts";
import { Icon, type IconName } from "../../ui/icon.tsx";
import { Spinner } from "../../ui/states.tsx";
import { OrderLines } from "../bag/order-lines.tsx";
import { Totals } from "../bag/totals.tsx";
import { LoadFailure } from "../common/load-failure.tsx";
import { NotFound } from "../common/not-found.tsx";

/** Without an id, which is how the host's address has it, shows this browser's last order. */
export function ReceiptScreen({ uuid }: { uuid?: string | undefined }): ReactElement {
  const [remembered, setRemembered] = useState<string | null>();
  useEffect(() => setRemembered(lastOrderUuid()), []);
  const shown = uuid ?? remembered;
  if (shown === undefined) return <Spinner />;
  return shown === null ? <NotFound thing="order" /> : <LoadedReceipt uuid={shown} />;
}

function LoadedReceipt({ uuid }: { uuid: string }): ReactElement {
  const { data, error, reload } = useQuery(
    "GET /users/reservations/:uuid/guest_details",
    { params: { uuid } },
    { personal: true, freshMs: 0 },
  );
  if (data) return <Receipt order={data.guestReservation} />;
  if (!error) return <Spinner />;
  return error.isInconclusive ? <LoadFailure onRetry={reload} /> : <NotFound thing="order" />;
}

function Receipt({ order }: { order: Reservation }): ReactElement {
  const { store } = order;
  const [from, to] = [Date.parse(order.slot.from), Date.parse(order.slot.to)];
  const zone = store.time_zone_identifier;
  useScreen({ title: `Order ${order.id} | ${store.name}` });

  return (
    <div className="checkout">
      <div className="receipt-head">
        <span className="emblem solid">
          <Icon name="check" />
        </span>
        <h1 tabIndex={-1}>Thank you, {order.customer.firstName}</h1>
        <p className="muted">
          Order <strong>#{order.id}</strong> has been placed with {store.name}.
        </p>
      </div>
      <div className="columns">
        <section className="panel stack">
          <h2>{modeLabel(order.reservation_mode)}</h2>
          <Detail icon="clock" title={dateLabel(from, zone)}>
            {clockRangeLabel(from, to, zone)}
          </Detail>
          <Detail icon="pin" title={store.name}>
            {addressLine(store)}
            {store.phone && (
              <a className="text-link" href={`tel:${store.phone.replace(/[^\d+]/g, "")}`} target="_top">
                {store.phone}
              </a>
            )}
          </Detail>
          <Detail icon="card" title={order.payment_method}>
            Pay at the store, and bring your ID.
          </Detail>
          {order.message && <p className="prose">Your note: {order.message}</p>}
          <Link className="button" href={PATHS.menu}>
            {profile().wording.continueShopping}
          </Link>
        </section>
        <section className="panel">
          <h2>Your order</h2>
          <OrderLines lines={order.products} />
          <Totals totals={order.pos_cart} totalLabel="Total" />
        </section>
      </div>
    </div>
  );
}

function Detail({
  icon,
  title,
  children,
}: {
  icon: IconName;
  title: string;
  children: ReactNode;
}): ReactElement {
  return (
    <div className="with-icon">
      <Icon name={icon} />
      <div>
        <strong>{title}</strong>
        <p className="muted detail">{children}</p>
      </div>
    </div>
  );
}
