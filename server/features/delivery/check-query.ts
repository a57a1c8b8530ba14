import type { DestinationQuery } from "../../../core/contract/delivery.ts";
import type { Store } from "../../../core/model/store.ts";
import { checkDelivery, type DeliveryCheck, deliveryStrategy } from "../../../core/rules/delivery.ts";
import { postalKey } from "../../../core/rules/postal-codes.ts";
import { zipCentre } from "../../providers/geocoding/zip-table.ts";

/** A preview for the place that a query names; null if it names none. Checkout trusts none of this. */
export async function checkQuery(store: Store, query: DestinationQuery): Promise<DeliveryCheck | null> {
  const { user_zipcode: zipcode, user_latitude: lat, user_longitude: lng } = query;
  if (lat !== null && lng !== null) return checkDelivery(store, { zipcode, lat, lng });
  if (zipcode === null) return null;
  const centre = deliveryStrategy(store) === "zipcode" ? null : await zipCentre(postalKey(zipcode));
  return checkDelivery(store, { zipcode, lat: null, lng: null, ...centre });
}
