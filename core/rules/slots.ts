import { type Instant, MINUTE, type ScheduledMode } from "../model/fulfilment.ts";
import type { Store } from "../model/store.ts";
import { DAYS_AHEAD, openPeriods, type Period } from "./hours.ts";
import { modeSettings, offeredModes } from "./mode-settings.ts";
import { clockRangeLabel, dayLabel } from "./time-labels.ts";

const LAST_START_BEFORE_CLOSING = 15 * MINUTE;

/** In minutes. Further ahead, a weekday would name two dates. */
const LONGEST_LEAD = DAYS_AHEAD * 24 * 60;

export interface Slot {
  from: Instant;
  to: Instant;
}

/** The periods that may be ordered for now, given last call and the store's two ordering flags. */
export function orderablePeriods(store: Store, mode: ScheduledMode, now: Instant): Period[] {
  if (!offeredModes(store).includes(mode)) return [];
  const { hours, lastCall } = modeSettings(store, mode);
  const { allow_future_day_ordering: futureDays, allow_off_hours_ordering: offHours } = store;
  const periods = openPeriods(hours, store.time_zone_identifier, now);
  const [next] = periods;
  if (!next) return [];

  const isOpen = next.opens <= now;
  if (isOpen && now >= next.closes - lastCall * MINUTE) return futureDays ? periods.slice(1) : [];
  const mayOrder = isOpen || offHours || (futureDays && next.day === 0);
  if (!mayOrder) return [];
  // In the small hours of yesterday's period, this evening is still a later day.
  return futureDays ? periods : periods.filter((period) => period.day === next.day);
}

/** The slots that the hours and lead times allow, before any booking is counted. */
export function scheduledSlots(store: Store, mode: ScheduledMode, now: Instant): Slot[] {
  const { window, interval, minLead, maxLead } = modeSettings(store, mode);
  const slots: Slot[] = [];
  let earliest = now + minLead * MINUTE;
  const horizon = now + Math.min(maxLead, LONGEST_LEAD) * MINUTE;
  for (const period of orderablePeriods(store, mode, now)) {
    const latest = Math.min(horizon, period.closes - LAST_START_BEFORE_CLOSING);
    // Each shift starts its own grid, so that a slot stays the same slot as the days pass.
    for (const shift of period.shifts) {
      for (let from = shift.opens; from < shift.closes && from <= latest; from += interval * MINUTE) {
        if (from < earliest) continue;
        slots.push({ from, to: Math.min(from + window * MINUTE, period.closes) });
        earliest = from + 1;
      }
    }
  }
  return slots;
}

/** Leaves out the fully booked slots. `booked` counts orders by the start of their slot. */
export function availableSlots(
  store: Store,
  mode: ScheduledMode,
  now: Instant,
  booked: ReadonlyMap<Instant, number>,
): Slot[] {
  const { capacity } = modeSettings(store, mode);
  return scheduledSlots(store, mode, now).filter(
    (slot) => capacity === null || (booked.get(slot.from) ?? 0) < capacity,
  );
}

export function slotName(slot: Slot, now: Instant, zone: string): string {
  return `${dayLabel(slot.from, now, zone)}, ${clockRangeLabel(slot.from, slot.to, zone)}`;
}
