/** Times are told on the store's clock, wherever the reader is. */
export function formatTime(instant: string, timeZone: string): string {
  return new Date(instant).toLocaleTimeString("en-US", { timeZone, timeStyle: "short" });
}

export function formatDateTime(instant: string, timeZone: string): string {
  const parts = [formatDay(dayOf(instant, timeZone)), formatTime(instant, timeZone)];
  // A narrow column may break it only at the comma.
  return parts.map((part) => part.replace(" ", "\u00a0")).join(", ");
}

/** "2025-03-09" as "Mar 9". */
export function formatDay(day: string, more: Intl.DateTimeFormatOptions = {}): string {
  return new Date(day).toLocaleDateString("en-US", {
    timeZone: "UTC",
    month: "short",
    day: "numeric",
    ...more,
  });
}

/** The store's calendar day, as YYYY-MM-DD. */
export function dayOf(instant: string | number, timeZone: string): string {
  return new Date(instant).toLocaleDateString("sv-SE", { timeZone });
}

export function plural(count: number, noun: string): string {
  return `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;
}

/** Any number that is not North American stays as it is. */
export function formatPhone(phone: string): string {
  return phone.replace(/^(?:\+?1)?(\d{3})(\d{3})(\d{4})$/, "($1) $2-$3");
}
