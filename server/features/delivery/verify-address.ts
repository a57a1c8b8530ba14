import type { AddressIn } from "../../../core/contract/delivery.ts";
import type { DeliveryAddress } from "../../../core/model/fulfilment.ts";
import type { Store } from "../../../core/model/store.ts";
import { deliveryStrategy, storePoint } from "../../../core/rules/delivery.ts";
import { parsePostalCode } from "../../../core/rules/postal-codes.ts";
import { formatList } from "../../../core/words/formats.ts";
import { t } from "../../../core/words/t.ts";
import { ApiError } from "../../api-error.ts";
import { findRegion } from "../../import/store/places.ts";
import type { Place, SearchArea } from "../../providers/geocoding/geocoder.ts";
import { zipCentre } from "../../providers/geocoding/zip-table.ts";
import type { Services } from "../../services.ts";
import { joinAddress, splitAddress } from "./address-text.ts";
import { matchPlace } from "./match-place.ts";
import { regionsOf } from "./postal-states.ts";

const SHORTEST_ADDRESS = 6;

const tooShort = (): string => t("Please enter a valid address.");
const incomplete = (): string => t("We don't service this address. Please confirm the spelling.");
const notFound = (): string =>
  t(
    "We can’t find this address. Make sure it is spelled correctly or try adding a city, state, or zip code.",
  );
const unverified = (): string => t("Unable to verify address.");

/**
 * Finds the place that a shopper means, or refuses with a message for them. It may call an outside service,
 * so call it outside any transaction. Whether the store delivers there is for `checkDelivery` to say.
 */
export async function verifyAddress(
  { geocoder, log }: Pick<Services, "geocoder" | "log">,
  store: Store,
  given: AddressIn | string,
): Promise<DeliveryAddress> {
  const typed = typeof given === "string" ? splitAddress(given) : trimmed(given);
  if (!typed.street || joinAddress(typed).length < SHORTEST_ADDRESS)
    throw new ApiError("address_invalid", tooShort());
  if (!geocoder) return asTyped(store, typed);
  const places = await geocoder.geocode(joinAddress(typed), searchArea(store)).catch((error: Error) => {
    log.warn({ reason: error.message }, "geocoding failed");
    return null;
  });
  return places ? geocoded(places, store, typed) : duringOutage(store, typed);
}

/** Delivery by zip code needs no position, so it goes on as it would with no service at all. */
async function duringOutage(store: Store, typed: AddressIn): Promise<DeliveryAddress> {
  if (deliveryStrategy(store) !== "zipcode") throw new ApiError("geocoder_unavailable", unverified());
  if (typed.city && typed.state_code && typed.zipcode) return asTyped(store, typed);
  throw new ApiError(
    "geocoder_unavailable",
    `${unverified()} ${t("Please type it as street, city, state and zip code.")}`,
  );
}

export function searchArea(store: Store): SearchArea {
  return { country: store.country_code, near: storePoint(store) };
}

function trimmed({ street, street2, city, state_code, zipcode }: AddressIn): AddressIn {
  return {
    street: street.trim(),
    street2: street2.trim(),
    city: city.trim(),
    state_code: state_code.trim(),
    zipcode: zipcode.trim(),
  };
}

function geocoded(places: Place[], store: Store, typed: AddressIn): DeliveryAddress {
  const match = matchPlace(places, typed);
  if (!match) {
    const foundOnlyATown = places.length > 0 && places.every(({ street }) => !street);
    throw new ApiError("address_invalid", foundOnlyATown ? incomplete() : notFound());
  }
  const { place, isHouse, street } = match;
  const foundZip = parsePostalCode(place.zipcode ?? "", store.country_code);
  const address = complete(store, {
    street,
    street2: typed.street2 || (place.unit ?? ""),
    city: place.city ?? typed.city,
    state_code: place.state ?? typed.state_code,
    // Typing a served zip code does not move a known house into range. A street alone may cross several.
    zipcode: (isHouse && foundZip) || typed.zipcode || (foundZip ?? ""),
  });
  return { ...address, lat: place.lat, lng: place.lng, verified: true };
}

/** Without a service, the middle of the zip code stands for the house. */
async function asTyped(store: Store, typed: AddressIn): Promise<DeliveryAddress> {
  checkParts(store, typed);
  const address = complete(store, typed);
  const centre = await zipCentre(address.zipcode);
  if (centre || deliveryStrategy(store) === "zipcode") return { ...address, ...centre };
  throw new ApiError("address_invalid", store.country_code === "US" ? notFound() : unverified());
}

/** With no service to fill a gap, the shopper must. */
function checkParts({ country_code }: Store, { city, state_code, zipcode }: AddressIn): void {
  const [region, postal] =
    country_code === "CA" ? [t("province"), t("postal code")] : [t("state"), t("zip code")];
  const blank = [!city && t("city"), !state_code && region, !zipcode && postal].filter(
    (part) => part !== false,
  );
  if (blank.length > 0)
    throw new ApiError("address_invalid", t("Please enter the {parts}.", { parts: formatList(blank) }));
  const misspelt = (!findRegion(state_code) && region) || (!parsePostalCode(zipcode, country_code) && postal);
  if (misspelt) throw new ApiError("address_invalid", t("Please check the {part}.", { part: misspelt }));
}

function complete({ country_code }: Store, { street, street2, city, ...parts }: AddressIn): DeliveryAddress {
  const region = findRegion(parts.state_code);
  const zipcode = parsePostalCode(parts.zipcode, country_code);
  if (!street || !city || !zipcode || region?.country !== country_code)
    throw new ApiError("address_invalid", incomplete());
  const regions = regionsOf(zipcode);
  if (regions.length > 0 && !regions.includes(region.code)) {
    const message = t("{zipcode} is in {found}, not {typed}. Please check the address.", {
      zipcode,
      found: regions[0] ?? "",
      typed: region.code,
    });
    throw new ApiError("address_invalid", message);
  }
  return {
    street,
    street2: street2 || null,
    city,
    state_code: region.code,
    zipcode,
    country_code,
    lat: null,
    lng: null,
  };
}
