import type { OrderSummary } from "../../../../core/contract/staff/orders.ts";
import type { ReservationStatus } from "../../../../core/model/fulfilment.ts";
import { clockRangeLabel } from "../../../../core/rules/time-labels.ts";
import { dayOf, formatDay } from "../../ui/format.ts";
import type { Tone } from "../../ui/states.tsx";

/** `action` is on the button that moves an order there. */
export const STATUSES: Record<ReservationStatus, { label: string; action: string; tone: Tone }> = {
  verification: { label: "New", action: "Reopen", tone: "info" },
  staff_member_review: { label: "In review", action: "Hold for review", tone: "warning" },
  preparing: { label: "Preparing", action: "Start preparing", tone: "info" },
  ready_for_pickup: { label: "Ready", action: "Mark ready", tone: "good" },
  delivery_started: { label: "On its way", action: "Send out", tone: "good" },
  delivery_finished: { label: "Delivered", action: "Mark delivered", tone: "good" },
  completed: { label: "Completed", action: "Complete", tone: "neutral" },
  cancelled: { label: "Cancelled", action: "Cancel order", tone: "danger" },
  rejected: { label: "Rejected", action: "Reject order", tone: "danger" },
};

export function shopperName({ customer }: Pick<OrderSummary, "customer">): string {
  return `${customer.firstName} ${customer.lastName}`.trim();
}

/** Without `now` it always gives the date, as paper must. */
export function slotLabel({ slot }: Pick<OrderSummary, "slot">, zone: string, now?: number): string {
  const day = dayOf(slot.from, zone);
  const date = now && day === dayOf(now, zone) ? "Today" : formatDay(day, { weekday: "short" });
  const hours = slot.all_day ? "any time" : clockRangeLabel(Date.parse(slot.from), Date.parse(slot.to), zone);
  return `${date}, ${hours}`;
}
