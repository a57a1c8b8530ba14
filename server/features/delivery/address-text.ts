import type { AddressIn } from "../../../core/contract/delivery.ts";
import { findRegion } from "../../import/store/places.ts";

const COUNTRY = /[,\s]+(usa?|united states|canada)\.?$/i;
const POSTAL_CODE = /[,\s]+(\d{5}(?:-\d{4})?|[a-z]\d[a-z][ -]?\d[a-z]\d)$/i;
const UNIT = /[,\s]+((?:(?:apt|apartment|unit|suite|ste)\b\.?|#)\s*#?[a-z]?-?\d*[a-z]?)(?=,|$)/i;

const WAY =
  "ave|avenue|blvd|boulevard|cir|circle|court|cres|crescent|ct|dr|drive|hwy|highway|lane|ln|parkway|pkwy|pl|place|rd|road|ter|terrace|trail|way";
const BEARING = "(?:[ns][ew]?|[ew])\\.?";
/** A number, a name and its kind of way, when more words follow. */
const STREET = new RegExp(
  String.raw`^\d[^ ,]* (?:${BEARING} )?(?!${BEARING} )(?:broadway|[^,]+? (?:st|street|${WAY}))\.?` +
    String.raw`(?: ${BEARING})?(?: (?:(?:apt|apartment|unit|suite|ste)\.? #?|# ?)[\w-]+)?(?= \p{L})`,
  "iu",
);

/** Splits "12 Elm St Apt 4, Denver, CO 80202", with or without commas. A part that it cannot make out stays empty. */
export function splitAddress(text: string): AddressIn {
  const line = text.replace(/\s+/g, " ").trim().replace(COUNTRY, "");
  const parts = splitAtCommas(line);
  if (parts.city) return parts;
  const marked = splitAtCommas(line.replace(STREET, "$&,"));
  return marked.city && (marked.state_code || marked.zipcode) ? marked : parts;
}

function splitAtCommas(line: string): AddressIn {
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
