import type { ReactElement } from "react";
import type { Reservation } from "../../../core/contract/reservations.ts";
import type { ReservationStatus } from "../../../core/model/fulfilment.ts";
import { t, translated } from "../../../core/words/t.ts";

type Standing = [stage: number | null, title: string, text: string];

/** The stage of each status, and what it means to the shopper. An order that was called off has no stage. */
const standings = (): Record<ReservationStatus | "waiting" | "refunded", Standing> => ({
  verification: [0, t("Order received"), t("The store will confirm it shortly.")],
  staff_member_review: [0, t("Being reviewed"), t("Staff are checking your order.")],
  preparing: [1, t("Being prepared"), t("The store is getting your order ready.")],
  ready_for_pickup: [2, t("Ready for pickup"), t("Bring your ID when you come.")],
  delivery_started: [2, t("Out for delivery"), t("Have your ID ready for the driver.")],
  delivery_finished: [3, t("Delivered"), t("Enjoy your order.")],
  completed: [3, t("Completed"), t("Enjoy your order.")],
  cancelled: [null, t("Cancelled"), t("You will not be charged.")],
  rejected: [null, t("Declined by the store"), t("You will not be charged.")],
  waiting: [
    0,
    t("Waiting for the store"),
    t("Your items and your time are not held until the store accepts this order."),
  ],
  refunded: [null, t("Refunded"), t("The store has refunded this order.")],
});

export function Progress({ order }: { order: Reservation }): ReactElement {
  const [stage, title, text] =
    standings()[order.refunded_at ? "refunded" : order.waiting ? "waiting" : order.status];
  const stages = [
    t("Placed"),
    t("Preparing"),
    ...(order.reservation_mode === "delivery"
      ? [t("On the way"), t("Delivered")]
      : [t("Ready"), t("Picked up")]),
  ];
  return (
    <>
      <div className="order-status" role="status">
        <h2>{title}</h2>
        {order.status_reason && <p className="prose">{translated(order.status_reason)}</p>}
        <p className="muted">{text}</p>
      </div>
      {stage !== null && (
        <ol className="stages" aria-label={t("Progress")}>
          {stages.map((name, index) => (
            <li
              key={name}
              className={index <= stage ? "reached" : undefined}
              aria-current={index === stage ? "step" : undefined}
            >
              {name}
            </li>
          ))}
        </ol>
      )}
    </>
  );
}

export function statusTitle(status: ReservationStatus): string {
  return standings()[status][1];
}
