import { parseBirthDate } from "../../../core/rules/customer.ts";
import { catalogue } from "../../../core/words/catalogue.ts";
import { formatDate } from "../../../core/words/formats.ts";

/** Adds the slashes, since a phone's number pad has none. */
export function maskDate(typed: string): string {
  const unslashed = /^(\d\d)\/?(\d{1,2})(\d{0,4})$/.exec(typed);
  const looksLikeMonth = Number(unslashed?.[1]) <= 12;
  return unslashed && looksLikeMonth ? unslashed.slice(1).filter(Boolean).join("/") : typed;
}

/** Readers of other languages expect the day first, so they are shown which date they typed. */
export function dateAsRead(typed: string | null | undefined): string | undefined {
  const date = catalogue().language !== "en" && parseBirthDate(typed ?? "");
  return date ? `${formatDate(date, { dateStyle: "long", timeZone: "UTC" })}.` : undefined;
}
