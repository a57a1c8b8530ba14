import type * as v from "valibot";
import type { Area, listProductOffers } from "../../../core/contract/marketplace.ts";
import type { Point } from "../../../core/model/fulfilment.ts";
import type { Store } from "../../../core/model/store.ts";
import type { Instant } from "../../../core/model/time.ts";
import { openingStatus } from "../../../core/rules/availability.ts";
import { checkDelivery, milesBetween, storePoint } from "../../../core/rules/delivery.ts";
import { offeredModes } from "../../../core/rules/mode-settings.ts";
import { postalKey } from "../../../core/rules/postal-codes.ts";
import { t } from "../../../core/words/t.ts";
import { findRegion } from "../../import/store/places.ts";
import { zipCentre } from "../../providers/geocoding/zip-table.ts";
import type { Services } from "../../services.ts";
import { stateOfPostalCode } from "../delivery/postal-states.ts";
import { alphabet } from "../menu/alphabet.ts";
import { loadOperatorSettings } from "../operator-settings/queries.ts";
import { allStores } from "../stores/all-stores.ts";
import { presentStore } from "../stores/present.ts";
import { isListed, slugOf } from "./listed-stores.ts";

export interface Nearby {
  store: Store;
  /** Null when the shopper's point or the store's is not known. */
  distance: number | null;
}

type PresentedStore = v.InferInput<typeof listProductOffers.response>["offers"][number]["store"];

/** The listed stores that suit a shopper, nearest first. */
export async function storesIn({ db, now }: Services, area: Area): Promise<Nearby[]> {
  const point = area.coordinates ?? (await zipCentre(postalKey(area.zipcode ?? "")));
  const settings = await loadOperatorSettings(db);
  return byName(await allStores(db))
    .filter((store) => isListed(store, settings))
    .map((store) => {
      const place = storePoint(store);
      return { store, distance: point && place && milesBetween(point, place) };
    })
    .filter((nearby) => isInReach(nearby, area, point))
    .filter(({ store }) => area.store_type === "all" || store[area.store_type])
    .filter(({ store }) => !area.open_now || standing(store, now()).is_open)
    .sort((a, b) => (a.distance ?? Number.MAX_VALUE) - (b.distance ?? Number.MAX_VALUE));
}

const sorted = new WeakMap<Store[], Store[]>();

function byName(stores: Store[]): Store[] {
  const inOrder = sorted.get(stores) ?? stores.toSorted((a, b) => alphabet.compare(a.name, b.name));
  sorted.set(stores, inOrder);
  return inOrder;
}

function isInReach({ store, distance }: Nearby, area: Area, point: Point | null): boolean {
  const { zipcode = null, fulfillment_type } = area;
  if (fulfillment_type === "delivery") {
    // The store's own delivery area decides, however far the shopper would go.
    if (point || zipcode)
      return checkDelivery(store, { zipcode, lat: null, lng: null, ...point }).can_deliver;
    if (!store.delivery) return false;
  }
  if (fulfillment_type === "pickup" && offeredModes(store).every((mode) => mode === "delivery")) return false;
  if (distance !== null) return distance <= area.distance;
  // With no distance to go by, the same state is the nearest that can be said.
  if (area.state) return findRegion(area.state)?.code === store.state;
  return zipcode ? stateOfPostalCode(zipcode) === store.state && store.state !== null : !point;
}

/** Open doors are no use to someone who came to order. */
function standing(store: Store, now: Instant): Pick<PresentedStore, "is_open" | "opening_message"> {
  if (store.ordering_paused) return { is_open: false, opening_message: t("Online ordering is paused") };
  const { status, message } = openingStatus(store, now);
  return { is_open: status === "open", opening_message: message };
}

export function presentNearby({ store, distance }: Nearby, now: Instant): PresentedStore {
  return {
    ...presentStore(store),
    ...standing(store, now),
    slug: slugOf(store),
    distance: distance === null ? null : Math.round(distance * 10) / 10,
  };
}
