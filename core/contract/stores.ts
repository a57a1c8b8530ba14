import * as v from "valibot";
import { SCHEDULED_MODES } from "../model/fulfilment.ts";
import { storeSchema } from "../model/store.ts";
import { endpoint } from "./endpoint.ts";
import { IdIn, InstantOut, MoneyOut } from "./wire.ts";

export const StoreParams = v.object({ id: IdIn });

export const PublicStore = v.object({
  ...storeSchema(MoneyOut).entries,
  reservation_modes: v.array(v.picklist(SCHEDULED_MODES)),
  currency: v.picklist(["USD", "CAD"]),
});

export type PublicStore = v.InferOutput<typeof PublicStore>;

export const getStore = endpoint({
  method: "GET",
  path: "/stores/:id",
  access: "anyone",
  params: StoreParams,
  response: v.object({ store: PublicStore }),
});

const ReservationSlot = v.object({ from: InstantOut, to: InstantOut, display_name: v.string() });

export type ReservationSlot = v.InferOutput<typeof ReservationSlot>;

export const listReservationSlots = endpoint({
  method: "GET",
  path: "/stores/:id/reservation_slots/:mode",
  access: "anyone",
  params: v.object({ id: IdIn, mode: v.picklist(SCHEDULED_MODES) }),
  response: v.object({ reservation_slots: v.array(ReservationSlot) }),
});
