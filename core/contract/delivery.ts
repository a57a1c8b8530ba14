import * as v from "valibot";
import { Label, Latitude, Longitude, orNull } from "../model/fields.ts";
import { endpoint } from "./endpoint.ts";
import { IdIn, MoneyOut, NumberIn } from "./wire.ts";

// A missing part is reported with the address form's own message.
const Part = v.nullish(Label, "");

/** Coordinates that a client sends are dropped, since the server finds the place itself. */
export const AddressIn = v.object({
  street: Part,
  street2: Part,
  city: Part,
  state_code: Part,
  zipcode: Part,
});

export type AddressIn = v.InferOutput<typeof AddressIn>;

export const AddressOut = v.object({
  street: v.string(),
  street2: v.nullable(v.string()),
  city: v.string(),
  state_code: v.string(),
  zipcode: v.string(),
  country_code: v.picklist(["US", "CA"]),
  lat: v.nullable(v.number()),
  lng: v.nullable(v.number()),
});

export const DeliveryResult = v.object({
  can_deliver: v.boolean(),
  message: v.nullable(v.string()),
  minimum: MoneyOut,
  fee: MoneyOut,
  lead_time_minutes: v.number(),
  last_call_minutes: v.number(),
});

export type DeliveryResult = v.InferOutput<typeof DeliveryResult>;

export const DestinationQuery = v.object({
  user_zipcode: orNull(Label),
  user_latitude: orNull(v.pipe(NumberIn, Latitude)),
  user_longitude: orNull(v.pipe(NumberIn, Longitude)),
});

export type DestinationQuery = v.InferOutput<typeof DestinationQuery>;

export const validateDelivery = endpoint({
  method: "GET",
  path: "/delivery/validate",
  access: "anyone",
  query: v.object({ store_id: IdIn, ...DestinationQuery.entries }),
  response: DeliveryResult,
});

export const getDeliverySettings = endpoint({
  method: "GET",
  path: "/delivery/settings",
  access: "anyone",
  response: v.object({ autocomplete: v.boolean(), attribution: v.nullable(v.string()) }),
});

export const suggestAddresses = endpoint({
  method: "GET",
  path: "/delivery/address_suggestions",
  access: "anyone",
  rateLimit: "address",
  query: v.object({ store_id: v.optional(IdIn), q: Part }),
  response: v.object({ suggestions: v.array(v.object({ label: v.string() })) }),
});

export const geocodeAddress = endpoint({
  method: "POST",
  path: "/delivery/geocode",
  access: "anyone",
  rateLimit: "address",
  body: v.object({
    store_id: IdIn,
    address: v.union(
      [Label, v.object({ ...AddressIn.entries, street: Label })],
      "Must be an address, as text or in parts",
    ),
  }),
  response: v.object({ address: AddressOut, delivery: DeliveryResult }),
});
