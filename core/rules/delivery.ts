import { booleanPointInPolygon } from "@turf/boolean-point-in-polygon";
import type { Destination, Point } from "../model/fulfilment.ts";
import type { Cents } from "../model/money.ts";
import type { Store } from "../model/store.ts";
import type { DeliveryStrategy } from "../model/store-delivery.ts";
import { t } from "../words/t.ts";
import { modeWord } from "./mode-settings.ts";
import { postalKey } from "./postal-codes.ts";

const EARTH_RADIUS_MILES = 3958.8;

export interface DeliveryTerms {
  minimum: Cents;
  /** Before free delivery, which pricing applies. */
  fee: Cents;
  lead_time_minutes: number;
  /** No slot starts this close to closing. */
  last_call_minutes: number;
}

export interface DeliveryCheck extends DeliveryTerms {
  can_deliver: boolean;
  /** Why not. */
  message: string | null;
}

type Area = Partial<Omit<Store["delivery_zipcodes"][number], "zipcode">>;

/** The strategy that the store names, or else the one that it has areas for. */
export function deliveryStrategy(
  store: Pick<Store, Extract<keyof Store, `delivery_${string}`>>,
): DeliveryStrategy {
  const named = store.delivery_config_strategy?.delivery_strategy;
  if (named) return named;
  if (store.delivery_geofences.length > 0) return "geofence";
  return store.delivery_zipcodes.length === 0 && store.delivery_radius ? "radius" : "zipcode";
}

export function checkDelivery(store: Store, destination: Destination): DeliveryCheck {
  const area = store.delivery ? findArea(store, destination) : undefined;
  if (!area) {
    const message = t("Outside of {mode} range", { mode: modeWord(store, "delivery") });
    return { can_deliver: false, message, minimum: 0, fee: 0, lead_time_minutes: 0, last_call_minutes: 0 };
  }
  return {
    can_deliver: true,
    message: null,
    minimum: area.min_amount ?? store.delivery_minimum,
    fee: area.fee ?? store.delivery_fee_amount,
    lead_time_minutes: Math.max(area.lead_time_minutes ?? 0, store.delivery_min_lead_time_minutes),
    last_call_minutes: area.last_call_minutes ?? 0,
  };
}

export function findArea(store: Store, { zipcode, lat, lng }: Destination): Area | undefined {
  const strategy = deliveryStrategy(store);
  if (strategy === "zipcode") return findZipcode(store, postalKey(zipcode ?? ""));
  if (lat === null || lng === null) return undefined;
  if (strategy === "geofence") {
    return store.delivery_geofences.find(({ polygon }) => encloses(polygon, { lat, lng }));
  }
  const centre = storePoint(store);
  const radius = store.delivery_radius;
  return centre && radius && milesBetween(centre, { lat, lng }) <= radius ? {} : undefined;
}

/** A Canadian store may list a whole district by its first three characters. A full code wins over it. */
function findZipcode({ delivery_zipcodes: areas }: Store, code: string): Area | undefined {
  const listed = (key: string): Area | undefined => areas.find((area) => postalKey(area.zipcode) === key);
  return listed(code) ?? (/^[A-Z]/.test(code) ? listed(code.slice(0, 3)) : undefined);
}

function encloses(corners: Point[], { lat, lng }: Point): boolean {
  const ring = [...corners, ...corners.slice(0, 1)].map((corner) => [corner.lng, corner.lat]);
  return booleanPointInPolygon([lng, lat], { type: "Polygon", coordinates: [ring] });
}

export function storePoint({ lat, long }: Pick<Store, "lat" | "long">): Point | null {
  return lat === null || long === null ? null : { lat, lng: long };
}

/** As the crow flies. */
export function milesBetween(a: Point, b: Point): number {
  const radians = (degrees: number): number => (degrees * Math.PI) / 180;
  const haversine = (degrees: number): number => Math.sin(radians(degrees) / 2) ** 2;
  const arc =
    haversine(b.lat - a.lat) + Math.cos(radians(a.lat)) * Math.cos(radians(b.lat)) * haversine(b.lng - a.lng);
  return 2 * EARTH_RADIUS_MILES * Math.asin(Math.sqrt(Math.min(arc, 1)));
}
