import * as v from "valibot";
import { CUSTOMER_TYPES } from "../model/customer-type.ts";
import { OPENING_STATUSES, SCHEDULED_MODES } from "../model/fulfilment.ts";
import { CURRENCIES } from "../model/money.ts";
import { Banner, storeSchema } from "../model/store.ts";
import { DestinationQuery } from "./delivery.ts";
import { endpoint } from "./endpoint.ts";
import { IdIn, InstantOut, MoneyOut } from "./wire.ts";

export const StoreParams = v.object({ id: IdIn });

export const PublicStore = v.object({
  // A page carries its CSS once, in its head, and only one language's words.
  ...v.omit(storeSchema(MoneyOut), ["custom_css", "message_overrides"]).entries,
  reservation_modes: v.array(v.picklist(SCHEDULED_MODES)),
  currency: v.picklist(CURRENCIES),
  minimum_ages: v.object(v.entriesFromList(CUSTOMER_TYPES, v.number())),
  /** The store's own, or else its state's. */
  warning: v.nullable(v.string()),
});

export type PublicStore = v.InferOutput<typeof PublicStore>;

export const getStore = endpoint({
  method: "GET",
  path: "/stores/:id",
  access: "anyone",
  params: StoreParams,
  response: v.object({ store: PublicStore }),
});

const ReservationSlot = v.object({
  from: InstantOut,
  to: InstantOut,
  display_name: v.string(),
  /** Only where the store shows its windows by day. */
  all_day: v.optional(v.boolean()),
});

export type ReservationSlot = v.InferOutput<typeof ReservationSlot>;

export const listReservationSlots = endpoint({
  method: "GET",
  path: "/stores/:id/reservation_slots/:mode",
  access: "anyone",
  params: v.object({ id: IdIn, mode: v.picklist(SCHEDULED_MODES) }),
  query: v.optional(DestinationQuery, {}),
  response: v.object({ reservation_slots: v.array(ReservationSlot) }),
});

const ModeAvailability = v.object({
  mode: v.picklist(SCHEDULED_MODES),
  available: v.boolean(),
  label: v.nullable(v.picklist(["Closed", "Unavailable"])),
  message: v.nullable(v.string()),
  next_slot: v.nullable(ReservationSlot),
});

export type ModeAvailability = v.InferOutput<typeof ModeAvailability>;

const Opening = v.object({
  status: v.picklist(OPENING_STATUSES),
  message: v.string(),
  opens_at: v.nullable(InstantOut),
  closes_at: v.nullable(InstantOut),
});

export const getOpening = endpoint({
  method: "GET",
  path: "/stores/:id/opening",
  access: "anyone",
  params: StoreParams,
  response: v.object({ opening: Opening }),
});

export const getAvailability = endpoint({
  method: "GET",
  path: "/stores/:id/availability",
  access: "anyone",
  params: StoreParams,
  query: v.optional(DestinationQuery, {}),
  response: v.object({
    opening: Opening,
    /** The modes that the store offers. */
    modes: v.array(ModeAvailability),
  }),
});

export const getBanner = endpoint({
  method: "GET",
  path: "/stores/:id/banner_message_settings",
  access: "anyone",
  params: StoreParams,
  response: v.object({ banner_message_settings: Banner }),
});
