import { getStore, listReservationSlots } from "../../../core/contract/stores.ts";
import { slotName } from "../../../core/rules/slots.ts";
import { type Route, route } from "../../http/route.ts";
import { openSlots } from "../reservations/open-slots.ts";
import { presentStore } from "./present.ts";
import { requireStore } from "./queries.ts";

export const storeRoutes: Route[] = [
  route(getStore, async ({ params }, { db }) => ({ store: presentStore(await requireStore(db, params.id)) })),

  route(listReservationSlots, async ({ params }, services) => {
    const now = services.now();
    const store = await requireStore(services.db, params.id);
    const slots = await openSlots(services.db, store, params.mode, now);
    return {
      reservation_slots: slots.map((slot) => ({
        ...slot,
        display_name: slotName(slot, now, store.time_zone_identifier),
      })),
    };
  }),
];
