import type { Instant, ReservationMode } from "../model/fulfilment.ts";
import type { Special } from "../model/special.ts";
import { localDate } from "../rules/store-time.ts";
import type { RejectionReason } from "./types.ts";

export interface Occasion {
  mode: ReservationMode;
  now: Instant;
  zone: string;
}

/** Why a special is not on offer on this occasion, whatever is in the bag; null when it is. */
export function whyNotOffered(special: Special, { mode, now, zone }: Occasion): RejectionReason | null {
  if (!special.enabled) return "disabled";
  if (special.start_date || special.end_date) {
    const today = localDate(now, zone).toString();
    if (special.start_date && today < special.start_date) return "upcoming";
    if (special.end_date && today > special.end_date) return "expired";
  }
  return special.reservation_modes.includes(mode) ? null : "mode";
}
