import type { Geocoder } from "./geocoder.ts";
import { googleGeocoder } from "./google.ts";
import { photonGeocoder } from "./photon.ts";

/** Null when the operator has set neither service. */
export function geocoderFromEnvironment({
  GOOGLE_MAPS_API_KEY: key,
  PHOTON_URL: url,
}: NodeJS.ProcessEnv): Geocoder | null {
  if (key && url) throw new Error("Set either GOOGLE_MAPS_API_KEY or PHOTON_URL, not both.");
  if (key) return googleGeocoder({ key });
  if (!url) return null;
  if (!/^https?:\/\/[^@]+$/.test(url) || !URL.canParse(url)) {
    throw new Error("PHOTON_URL must be an address such as http://localhost:2322, without a password.");
  }
  return photonGeocoder({ url });
}
