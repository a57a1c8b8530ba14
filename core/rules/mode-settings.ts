import { type ReservationMode, SCHEDULED_MODES, type ScheduledMode } from "../model/fulfilment.ts";
import type { Hours, Store } from "../model/store.ts";
import { messages, translated } from "../words/t.ts";

/** A store's settings for one way of fulfilling an order. Times are in minutes. */
export interface ModeSettings {
  hours: Hours;
  lastCall: number;
  window: number;
  interval: number;
  minLead: number;
  maxLead: number;
  /** Orders for one slot; null for no limit. */
  capacity: number | null;
  /** The shopper picks a day rather than a time. */
  byDay: boolean;
}

export function modeSettings(store: Store, mode: ScheduledMode): ModeSettings {
  return {
    hours: store[`${mode}_hours`],
    lastCall: mode === "pickup" ? store.last_call_interval : store[`${mode}_last_call_interval`],
    window: store[`${mode}_window`],
    interval: store[`${mode}_interval`] ?? store[`${mode}_window`],
    minLead: store[`${mode}_min_lead_time_minutes`],
    maxLead: store[`${mode}_max_lead_time_minutes`],
    capacity: store[`${mode}_max_orders_per_window`] || null,
    byDay: store[`display_${mode}_windows_by_day`],
  };
}

/** A kiosk's order is paid for at the counter, as a pickup is. */
export function paymentOptions(store: Store, mode: ReservationMode): string[] {
  const listed = store[`${mode === "kiosk" ? "pickup" : mode}_payment_options`];
  return listed.length > 0 ? listed : ["Cash"];
}

export function offeredModes(store: Store): ScheduledMode[] {
  const offered: Record<ScheduledMode, boolean> = {
    pickup: store.pickup && store.curbside_pickup_setting !== "mandatory",
    curbside: store.pickup && store.curbside_pickup_setting !== "not_allowed",
    delivery: store.delivery,
  };
  return SCHEDULED_MODES.filter((mode) => offered[mode]);
}

export const MODE_WORDS: Record<ReservationMode, string> = messages({
  pickup: "pickup",
  curbside: "curbside",
  delivery: "delivery",
  kiosk: "kiosk",
});

/** The mode as a word in a sentence: the store's own label, if it has one. */
export function modeWord(store: Pick<Store, "reservation_mode_labels">, mode: ReservationMode): string {
  return translated(store.reservation_mode_labels[mode]) || MODE_WORDS[mode];
}
