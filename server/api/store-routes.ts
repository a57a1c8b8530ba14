import {
  getAvailability,
  getBanner,
  getOpening,
  getStore,
  listReservationSlots,
} from "../../core/contract/stores.ts";
import { modeClosure, openingStatus } from "../../core/rules/availability.ts";
import { offeredModes } from "../../core/rules/mode-settings.ts";
import { localized } from "../../core/words/localized.ts";
import { checkQuery } from "../features/delivery/check-query.ts";
import { openSlots } from "../features/reservations/open-slots.ts";
import { presentBanner, presentSlot, presentStore } from "../features/stores/present.ts";
import { requireStore } from "../features/stores/queries.ts";
import { type Route, route } from "./route.ts";

export const storeRoutes: Route[] = [
  route(getStore, async ({ params }, { db }) => ({ store: presentStore(await requireStore(db, params.id)) })),

  route(getBanner, async ({ params }, { db }) => ({
    banner_message_settings: localized(presentBanner(await requireStore(db, params.id))),
  })),

  route(listReservationSlots, async ({ params, query }, services) => {
    const now = services.now();
    const store = await requireStore(services.db, params.id);
    const area = params.mode === "delivery" ? await checkQuery(store, query) : null;
    const slots =
      area?.can_deliver === false ? [] : await openSlots(services.db, store, params.mode, now, area);
    return { reservation_slots: slots.map((slot) => presentSlot(store, slot, now)) };
  }),

  route(getOpening, async ({ params }, { db, now }) => ({
    opening: openingStatus(await requireStore(db, params.id), now()),
  })),

  route(getAvailability, async ({ params, query }, services) => {
    const now = services.now();
    const store = await requireStore(services.db, params.id);
    // An address out of range leaves delivery on offer, or the shopper could not correct it.
    const area = await checkQuery(store, query);
    const modes = offeredModes(store).map(async (mode) => {
      const [slot] = await openSlots(services.db, store, mode, now, area);
      const closure = modeClosure(store, mode, now, slot !== undefined);
      return {
        mode,
        available: closure === null,
        label: closure?.label ?? null,
        message: closure?.message ?? null,
        next_slot: slot ? presentSlot(store, slot, now) : null,
      };
    });
    return { opening: openingStatus(store, now), modes: await Promise.all(modes) };
  }),
];
