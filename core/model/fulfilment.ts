export const RESERVATION_MODES = ["pickup", "curbside", "delivery", "kiosk"] as const;

export type ReservationMode = (typeof RESERVATION_MODES)[number];

/** The modes that book a time slot. */
export const SCHEDULED_MODES = ["pickup", "curbside", "delivery"] as const;

export type ScheduledMode = (typeof SCHEDULED_MODES)[number];

/** Milliseconds since the epoch. Rules take the time as an argument and never read a clock. */
export type Instant = number;

export const MINUTE = 60_000;

export const WEEKDAYS = [
  "monday",
  "tuesday",
  "wednesday",
  "thursday",
  "friday",
  "saturday",
  "sunday",
] as const;

export type Weekday = (typeof WEEKDAYS)[number];

export const RESERVATION_STATUSES = [
  "verification",
  "staff_member_review",
  "preparing",
  "ready_for_pickup",
  "delivery_started",
  "delivery_finished",
  "completed",
  "cancelled",
  "rejected",
] as const;

export type ReservationStatus = (typeof RESERVATION_STATUSES)[number];
