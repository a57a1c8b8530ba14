import type { AddressIn } from "../../../core/contract/delivery.ts";
import { postalKey } from "../../../core/rules/postal-codes.ts";
import type { Place } from "../../providers/geocoding/geocoder.ts";

export interface Match {
  place: Place;
  /** False when the service knows the street but not the house. */
  isHouse: boolean;
  /** The line for the driver; empty without a house number. */
  street: string;
}

const FILLERS = new Set(
  `n s e w ne nw se sw north south east west northeast northwest southeast southwest st street saint ave av avenue
  rd road dr drive ln lane blvd boulevard ct court pl place way cir circle ter terrace pkwy parkway hwy highway
  trl trail cres crescent rue`.split(/\s+/),
);

const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");

/** Services answer with their nearest guesses, and an order must not go to a street or town nobody typed. */
export function matchPlace(places: Place[], typed: AddressIn): Match | undefined {
  const [, number = "", name = typed.street] = /^(\d\S*) (.+)/.exec(typed.street) ?? [];
  const isHouse = (place: Place): boolean => place.houseNumber?.toLowerCase() === number.toLowerCase();
  const inZip = (place: Place): boolean =>
    typed.zipcode !== "" && postalKey(place.zipcode ?? "") === postalKey(typed.zipcode);
  const inTown = (place: Place): boolean =>
    inZip(place) || !typed.city || isSameName(typed.city, place.city ?? typed.city);

  const candidates = places.filter(
    (place) => place.street && isSameName(name, place.street) && inTown(place),
  );
  const rank = (place: Place): number => 2 * Number(isHouse(place)) + Number(inZip(place));
  const [place] = candidates.sort((a, b) => rank(b) - rank(a));
  if (!place) return undefined;
  // The shopper's own words are kept, since Elm Court may have matched Elm Street. Text without commas holds the town too.
  const line = typed.city ? typed.street : `${number} ${place.street}`;
  return { place, isHouse: isHouse(place), street: number && line };
}

/** Whether two spellings share a word that tells names apart: "W 5th Ave" and "West 5th Avenue". */
function isSameName(typed: string, found: string): boolean {
  const words = wordsOf(found);
  const telling = words.filter((word) => !FILLERS.has(word));
  return (telling.length > 0 ? telling : words).some((word) => wordsOf(typed).includes(word));
}

function wordsOf(text: string): string[] {
  const plain = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}|['’]/gu, "");
  const words = plain.replace(/(\d)(st|nd|rd|th)\b/g, "$1").match(/[a-z0-9]+/g) ?? [];
  return words.map((word) => `${ORDINALS.indexOf(word) + 1 || word}`);
}
