import type { OPENING_STATUSES, ScheduledMode } from "../model/fulfilment.ts";
import type { Hours, Store } from "../model/store.ts";
import type { Instant } from "../model/time.ts";
import { DAY, MINUTE } from "../model/time.ts";
import { DAYS_AHEAD, hasOpenDay, modePeriods, openPeriods, type Period } from "./hours.ts";
import { modeSettings, modeWord, offeredModes } from "./mode-settings.ts";
import { orderablePeriods } from "./slots.ts";
import { instantAt, localDate } from "./store-time.ts";
import { clockLabel, dayLabel } from "./time-labels.ts";

const NEARLY_OPEN = 30 * MINUTE;

export interface Opening {
  status: (typeof OPENING_STATUSES)[number];
  message: string;
  /** Null while open, and when the store never opens. */
  opens_at: Instant | null;
  /** Null while closed, and when the store never closes. */
  closes_at: Instant | null;
}

/** Whether the doors are open. A store without retail hours is open whenever one of its modes is. */
export function openingStatus(store: Store, now: Instant): Opening {
  const zone = store.time_zone_identifier;
  const [next] = openPeriods(retailHours(store), store, now);
  const neither = { opens_at: null, closes_at: null };
  if (!next) return { ...neither, status: "always_closed", message: "Closed" };
  if (next.opens > now) {
    const laterToday = next.day === 0 ? "opens_later_today" : "closed";
    const status = next.opens - now <= NEARLY_OPEN ? "nearly_open" : laterToday;
    return {
      ...neither,
      status,
      message: `Closed until ${when(next.opens, now, zone)}`,
      opens_at: next.opens,
    };
  }
  if (neverEnds(next)) return { ...neither, status: "open", message: "Open 24 hours" };
  return {
    ...neither,
    status: "open",
    message: `Open until ${when(next.closes, now, zone)}`,
    closes_at: next.closes,
  };
}

function retailHours(store: Store): Hours {
  if (hasOpenDay(store.working_hours)) return store.working_hours;
  return offeredModes(store).flatMap((mode) => modeSettings(store, mode).hours);
}

/** Hours repeat weekly, so a period that outlasts the week has no end. */
function neverEnds({ opens, closes }: Period): boolean {
  return closes - opens > (DAYS_AHEAD + 0.5) * DAY;
}

export interface Closure {
  code: "mode_unavailable" | "store_closed" | "no_slots";
  label: "Closed" | "Unavailable";
  message: string;
}

/** Why a mode takes no order now; null when it does. `hasSlot` counts the bookings in. */
export function modeClosure(
  store: Store,
  mode: ScheduledMode,
  now: Instant,
  hasSlot: boolean,
): Closure | null {
  const word = modeWord(store, mode);
  if (!offeredModes(store).includes(mode)) {
    return {
      code: "mode_unavailable",
      label: "Unavailable",
      message: `${store.name} does not take ${word} orders online.`,
    };
  }
  if (store.ordering_paused) return pause(store);
  if (hasSlot) return null;
  if (orderablePeriods(store, mode, now).length > 0) {
    return {
      code: "no_slots",
      label: "Unavailable",
      message: `There are no available ${word} time slots for ${store.name}.`,
    };
  }
  const resumes = orderingResumes(store, mode, now);
  const until =
    resumes === null ? "for pre-ordering" : `until ${when(resumes, now, store.time_zone_identifier)}`;
  return {
    code: "store_closed",
    label: "Closed",
    message: `${store.name} online ordering for ${word} is closed ${until}.`,
  };
}

/** A kiosk takes orders while the doors are open. */
export function kioskClosure(store: Store, now: Instant): Closure | null {
  if (store.ordering_paused) return pause(store);
  const { status, message } = openingStatus(store, now);
  return status === "open" ? null : { code: "store_closed", label: "Closed", message: `${message}.` };
}

function pause(store: Store): Closure {
  const message = `This store is no longer accepting orders for now. ${store.ordering_paused_message ?? "Please check back soon."}`;
  return { code: "store_closed", label: "Unavailable", message };
}

/** Ordering can start at a closing, at the midnight before an opening, or at the opening itself. */
function orderingResumes(store: Store, mode: ScheduledMode, now: Instant): Instant | null {
  const zone = store.time_zone_identifier;
  const moments = modePeriods(store, mode, now)
    .slice(0, 2)
    .flatMap(({ opens, closes }) => [instantAt(localDate(opens, zone), "00:00", zone), opens, closes]);
  const upcoming = moments.filter((moment) => moment > now).sort((a, b) => a - b);
  return upcoming.find((moment) => orderablePeriods(store, mode, moment).length > 0) ?? null;
}

/** "9:00 AM today" or "9:00 AM on Monday". */
function when(instant: Instant, now: Instant, zone: string): string {
  const day = dayLabel(instant, now, zone);
  return `${clockLabel(instant, zone)} ${day === "Today" ? "today" : `on ${day}`}`;
}
