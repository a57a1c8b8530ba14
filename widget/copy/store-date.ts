import { formatDate } from "../../core/words/formats.ts";

/** "Jun 10, 2026", on the store's calendar wherever the shopper is. */
export function storeDate(instant: string, timeZone: string): string {
  return formatDate(instant, { dateStyle: "medium", timeZone });
}
