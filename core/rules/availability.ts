import type { OPENING_STATUSES, ScheduledMode } from "../model/fulfilment.ts";
import type { Hours, Store } from "../model/store.ts";
import type { Instant } from "../model/time.ts";
import { DAY, MINUTE } from "../model/time.ts";
import { t, translated } from "../words/t.ts";
import { DAYS_AHEAD, hasOpenDay, modePeriods, openPeriods, type Period } from "./hours.ts";
import { modeSettings, modeWord, offeredModes } from "./mode-settings.ts";
import { orderablePeriods } from "./slots.ts";
import { instantAt, localDate } from "./store-time.ts";
import { clockLabel, isSameDay, weekdayName } from "./time-labels.ts";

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
  if (!next) return { ...neither, status: "always_closed", message: t("Closed") };
  if (next.opens > now) {
    const laterToday = next.day === 0 ? "opens_later_today" : "closed";
    const status = next.opens - now <= NEARLY_OPEN ? "nearly_open" : laterToday;
    return {
      ...neither,
      status,
      message: t("Closed until {when}", { when: when(next.opens, now, zone) }),
      opens_at: next.opens,
    };
  }
  if (neverEnds(next)) return { ...neither, status: "open", message: t("Open 24 hours") };
  return {
    ...neither,
    status: "open",
    message: t("Open until {when}", { when: when(next.closes, now, zone) }),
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
      message: t("{store} does not take {mode} orders online.", { store: store.name, mode: word }),
    };
  }
  if (store.ordering_paused) return pause(store);
  if (hasSlot) return null;
  if (orderablePeriods(store, mode, now).length > 0) {
    return {
      code: "no_slots",
      label: "Unavailable",
      message: t("There are no available {mode} time slots for {store}.", { mode: word, store: store.name }),
    };
  }
  const resumes = orderingResumes(store, mode, now);
  const named = { store: store.name, mode: word };
  return {
    code: "store_closed",
    label: "Closed",
    message:
      resumes === null
        ? t("{store} online ordering for {mode} is closed for pre-ordering.", named)
        : t("{store} online ordering for {mode} is closed until {when}.", {
            ...named,
            when: when(resumes, now, store.time_zone_identifier),
          }),
  };
}

/** A kiosk takes orders while the doors are open. */
export function kioskClosure(store: Store, now: Instant): Closure | null {
  if (store.ordering_paused) return pause(store);
  const { status, message } = openingStatus(store, now);
  return status === "open" ? null : { code: "store_closed", label: "Closed", message: `${message}.` };
}

function pause(store: Store): Closure {
  const why = translated(store.ordering_paused_message) ?? t("Please check back soon.");
  const message = `${t("This store is no longer accepting orders for now.")} ${why}`;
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
  const time = clockLabel(instant, zone);
  return isSameDay(instant, now, zone)
    ? t("{time} today", { time })
    : t("{time} on {day}", { time, day: weekdayName(instant, zone) });
}
