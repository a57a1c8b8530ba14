import type { Place } from "../../../core/contract/marketplace.ts";
import type { Store } from "../../../core/model/store.ts";
import { slugify } from "../../../core/rules/slug.ts";
import { regionName } from "../../import/store/places.ts";

const COUNTRIES = { US: "United States", CA: "Canada" };

/** A store's country, state and city, as far as they are known. */
export function placesOf({ country_code, state, city }: Store): Omit<Place, "store_count">[] {
  const country = { path: country_code.toLowerCase(), name: COUNTRIES[country_code] };
  if (!state || !slugify(state)) return [country];
  const region = { path: `${country.path}/${slugify(state)}`, name: regionName(state) };
  if (!city || !slugify(city)) return [country, region];
  return [country, region, { path: `${region.path}/${slugify(city)}`, name: city }];
}

export function placeTree(stores: Store[]): Place[] {
  const places = new Map<string, Place>();
  for (const place of stores.flatMap(placesOf)) {
    const counted = places.get(place.path) ?? { ...place, store_count: 0 };
    counted.store_count += 1;
    places.set(place.path, counted);
  }
  return [...places.values()].sort((a, b) => (a.path < b.path ? -1 : 1));
}
