import { useStore } from "@nanostores/react";
import { type ReactElement, useEffect, useState } from "react";
import type { Reservation } from "../../../core/contract/reservations.ts";
import { RELEASED_STATUSES } from "../../../core/rules/reservation-status.ts";
import { withLanguage } from "../../../core/words/catalogue.ts";
import { t } from "../../../core/words/t.ts";
import { serverUrl } from "../../api/request.ts";
import { useQuery } from "../../api/use-query.ts";
import { bold, rich } from "../../copy/rich.ts";
import { profile } from "../../state/page.ts";
import { findPlacedOrder, rememberOrder } from "../../state/placed-orders.ts";
import { $route } from "../../state/route.ts";
import { useScreen } from "../../state/use-screen.ts";
import { Icon } from "../../ui/icon.tsx";
import { Banner, Spinner } from "../../ui/states.tsx";
import { OrderLines } from "../bag/order-lines.tsx";
import { Breakdown, Total } from "../bag/totals.tsx";
import { paymentWords } from "../bank/words.ts";
import { OrderCashBack } from "../cash-back/order-cash-back.tsx";
import { LegalNotice } from "../common/legal-notice.tsx";
import { LoadFailure } from "../common/load-failure.tsx";
import { NotFound } from "../common/not-found.tsx";
import { continueShopping, ShopLink } from "../common/shop-link.tsx";
import { Arrival } from "./arrival.tsx";
import { CancelOrder } from "./cancel-order.tsx";
import { Changes } from "./changes.tsx";
import { Handover } from "./handover.tsx";
import { Progress } from "./progress.tsx";
import { RepeatOffer } from "./repeat-offer.tsx";
import { Thread } from "./thread.tsx";
import { useLiveOrder } from "./use-live-order.ts";

/** Without a uuid, which is how the host's address has it, shows one of this browser's orders: by default the last. */
export function ReceiptScreen({ uuid }: { uuid?: string | undefined }): ReactElement {
  const start = new URLSearchParams(useStore($route).search).get("order") ?? "";
  const [isLive, setLive] = useState(false);
  useEffect(() => setLive(true), []);
  const remembered = isLive ? (findPlacedOrder(start)?.uuid ?? null) : undefined;
  const shown = uuid ?? remembered;
  if (shown === undefined) return <Spinner />;
  return shown === null ? <NotFound thing="order" /> : <LoadedReceipt key={shown} uuid={shown} />;
}

/** What a signed-in shopper's view of an order has in place of the thanks, and beside the summary. */
interface Extras {
  head?: ((order: Reservation) => ReactElement) | undefined;
  actions?: (order: Reservation) => ReactElement;
}

export function LoadedReceipt({ uuid, ...extras }: Extras & { uuid: string }): ReactElement {
  const { data, error, reload } = useQuery(
    "GET /users/reservations/:uuid/guest_details",
    { params: { uuid } },
    { personal: true, freshMs: 0 },
  );
  if (data) return <Receipt order={data.guestReservation} {...extras} />;
  if (!error) return <Spinner />;
  return error.isInconclusive ? <LoadFailure onRetry={reload} /> : <NotFound thing="order" />;
}

function Receipt({ order, head, actions }: Extras & { order: Reservation }): ReactElement {
  const { store } = order;
  const isOff = RELEASED_STATUSES.includes(order.status);
  const named = { id: order.id, store: store.name, b: bold };
  const warning = !isOff && findPlacedOrder(order.uuid)?.warning;
  useScreen({ title: `${t("Order {id}", { id: order.id })} | ${store.name}` });
  useLiveOrder(order);
  // biome-ignore lint/correctness/useExhaustiveDependencies: once for each order
  useEffect(() => {
    // A mail's link has left the host's address, so a reload must find the order here.
    if (
      !head &&
      profile().hostBridge !== "none" &&
      !findPlacedOrder(order.uuid) &&
      $route.get().arrival === "load"
    )
      rememberOrder(order, "", null);
  }, [order.uuid]);

  return (
    <div className="checkout">
      {head?.(order) ?? (
        <div className="receipt-head">
          <span className={isOff ? "emblem off" : "emblem solid"}>
            <Icon name={isOff ? "close" : "check"} />
          </span>
          <h1 tabIndex={-1}>
            {isOff
              ? t("Order cancelled")
              : t("Thank you, {firstName}", { firstName: order.customer.firstName })}
          </h1>
          <p className="muted">
            {isOff
              ? rich("Order <b>#{id}</b> will not be filled by {store}.", named)
              : rich("Order <b>#{id}</b> has been placed with {store}.", named)}
          </p>
        </div>
      )}
      <RepeatOffer uuid={order.uuid} />
      {warning && <Banner>{warning}</Banner>}
      <div className="columns">
        <div className="stack">
          <section className="panel stack">
            <Progress order={order} />
            {!isOff && <Arrival order={order} />}
            {isOff && order.payment_status && <p className="muted">{paymentWords(order.payment_status)}</p>}
          </section>
          {!isOff && <Changes order={order} />}
          {!isOff && <Handover order={order} />}
          <Thread order={order} />
        </div>
        <div className="stack">
          <section className="panel summary">
            <h2>{t("Your order")}</h2>
            <OrderLines lines={order.products} />
            <Breakdown of={order} />
            <Total totals={order.pos_cart} label={t("Total")} />
            <OrderCashBack order={order} />
          </section>
          {actions?.(order)}
          <ShopLink className="button" storeId={store.id}>
            {continueShopping()}
          </ShopLink>
          <CancelOrder order={order} />
          {order.stop_marketing_path && (
            <a
              className="button quiet"
              href={withLanguage(serverUrl(order.stop_marketing_path))}
              target="_blank"
              rel="noreferrer"
            >
              {t("Stop marketing messages")}
            </a>
          )}
        </div>
      </div>
      <LegalNotice store={store} />
    </div>
  );
}
