import type { ScheduledMode } from "../model/fulfilment.ts";
import type { Store } from "../model/store.ts";
import type { Instant } from "../model/time.ts";
import { MINUTE } from "../model/time.ts";
import type { DeliveryTerms } from "./delivery.ts";
import { DAYS_AHEAD, modePeriods, type Period } from "./hours.ts";
import { modeSettings, offeredModes } from "./mode-settings.ts";
import { clockRangeLabel, dayLabel } from "./time-labels.ts";

const LAST_START_BEFORE_CLOSING = 15 * MINUTE;

/** In minutes. Further ahead, a weekday would name two dates. */
const LONGEST_LEAD = DAYS_AHEAD * 24 * 60;

export interface Slot {
  from: Instant;
  to: Instant;
  /** It stands for a whole day, and is named without times. */
  all_day?: boolean;
}

/** What the shopper's delivery area adds to the store's own times. */
export type AreaTimes = Pick<DeliveryTerms, "lead_time_minutes" | "last_call_minutes">;

/** The periods that may be ordered for now, given last call and the store's two ordering flags. */
export function orderablePeriods(store: Store, mode: ScheduledMode, now: Instant): Period[] {
  if (store.ordering_paused || !offeredModes(store).includes(mode)) return [];
  const { lastCall } = modeSettings(store, mode);
  const { allow_future_day_ordering: futureDays, allow_off_hours_ordering: offHours } = store;
  const periods = modePeriods(store, mode, now);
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
export function scheduledSlots(
  store: Store,
  mode: ScheduledMode,
  now: Instant,
  area: AreaTimes | null = null,
): Slot[] {
  const { window, interval, minLead, maxLead, byDay } = modeSettings(store, mode);
  const areaTimes = mode === "delivery" ? area : null;
  const areaLastCall = (areaTimes?.last_call_minutes ?? 0) * MINUTE;
  const periods = orderablePeriods(store, mode, now);
  const shifts = periods.flatMap((period) => period.shifts);
  const horizon = now + Math.min(maxLead, LONGEST_LEAD) * MINUTE;
  let earliest = now + Math.max(minLead, areaTimes?.lead_time_minutes ?? 0) * MINUTE;

  const slots: Slot[] = [];
  for (const { closes, shifts: ownShifts } of periods) {
    const latest = Math.min(horizon, closes - LAST_START_BEFORE_CLOSING, closes - areaLastCall - 1);
    // Each shift starts its own grid, so that a slot stays the same slot as the days pass.
    for (const shift of ownShifts) {
      if (byDay) {
        const start = Math.max(earliest, shift.opens);
        if (start > latest || start >= shift.closes) continue;
        // A day's name alone must point to one slot.
        const sharesName = shifts.some((other) => other !== shift && other.day === shift.day);
        slots.push({ from: shift.opens, to: shift.closes, all_day: shift.day >= 0 && !sharesName });
        earliest = shift.closes;
        continue;
      }
      for (let from = shift.opens; from < shift.closes && from <= latest; from += interval * MINUTE) {
        if (from < earliest) continue;
        slots.push({ from, to: Math.min(from + window * MINUTE, closes) });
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
  area: AreaTimes | null = null,
): Slot[] {
  const { capacity } = modeSettings(store, mode);
  return scheduledSlots(store, mode, now, area).filter(
    (slot) => capacity === null || (booked.get(slot.from) ?? 0) < capacity,
  );
}

export function slotName(slot: Slot, now: Instant, zone: string): string {
  const day = dayLabel(slot.from, now, zone);
  return slot.all_day ? day : `${day}, ${clockRangeLabel(slot.from, slot.to, zone)}`;
}
