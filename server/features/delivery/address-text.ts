import type { AddressIn } from "../../../core/contract/delivery.ts";
import { findRegion } from "../../import/store/places.ts";

const COUNTRY = /[,\s]+(usa?|united states|canada)\.?$/i;
const POSTAL_CODE = /[,\s]+(\d{5}(?:-\d{4})?|[a-z]\d[a-z][ -]?\d[a-z]\d)$/i;
const UNIT = /[,\s]+((?:(?:apt|apartment|unit|suite|ste)\b\.?|#)\s*#?[a-z]?-?\d*[a-z]?)(?=,|$)/i;

/** Splits "12 Elm St Apt 4, Denver, CO 80202". A part that it cannot make out stays empty. */
export function splitAddress(text: string): AddressIn {
  const line = text.replace(/\s+/g, " ").trim().replace(COUNTRY, "");
  const [street = "", ...rest] = line.replace(POSTAL_CODE, "").replace(UNIT, "").split(/ ?, ?/);
  const words = (rest.pop() ?? "").split(" ");
  // The longest ending that names a state, so that West Virginia is not read as Virginia.
  const stateStart = words.findIndex((_, index) => findRegion(words.slice(index).join(" ")));
  const state = stateStart < 0 ? [] : words.splice(stateStart);
  const city = words.join(" ") || (rest.pop() ?? "");
  return {
    street,
    street2: [UNIT.exec(line)?.[1] ?? [], rest].flat().join(", "),
    city,
    state_code: state.join(" "),
    zipcode: POSTAL_CODE.exec(line)?.[1] ?? "",
  };
}

/** One line for a geocoder. The unit is left out, since it only confuses them. */
export function joinAddress({ street, city, state_code, zipcode }: AddressIn): string {
  return [street, city, `${state_code} ${zipcode}`.trim()].filter(Boolean).join(", ");
}

const FILLERS = new Set(
  `n s e w ne nw se sw north south east west northeast northwest southeast southwest st street saint ave av avenue
  rd road dr drive ln lane blvd boulevard ct court pl place way cir circle ter terrace pkwy parkway hwy highway
  trl trail cres crescent rue`.split(/\s+/),
);

/** Whether two spellings of a street share a word that tells streets apart: "W 5th Ave", "West 5th Avenue". */
export function isSameStreet(typed: string, found: string): boolean {
  const wordsOf = (text: string): string[] =>
    text
      .normalize("NFKD")
      .toLowerCase()
      .replace(/\p{M}|['’]/gu, "")
      .replace(/(\d)(st|nd|rd|th)\b/g, "$1")
      .match(/[a-z0-9]+/g) ?? [];
  const words = wordsOf(found);
  const telling = words.filter((word) => !FILLERS.has(word));
  return (telling.length > 0 ? telling : words).some((word) => wordsOf(typed).includes(word));
}
