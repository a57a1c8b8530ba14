import * as v from "valibot";
import { Label } from "../../model/fields.ts";
import { User } from "../accounts.ts";
import { endpoint } from "../endpoint.ts";
import { IdIn, InstantOut } from "../wire.ts";
import {
  everyStore,
  fields,
  InStore,
  OneRecord,
  ownerWrite,
  paging,
  RecordInStore,
  serverWrite,
  staffRead,
} from "./params.ts";

const Customer = v.object({
  ...v.pick(User, ["id", "email", "phone", "first_name", "last_name"]).entries,
  created_at: InstantOut,
  disabled: v.boolean(),
  /** This store's. */
  segment_ids: v.array(v.number()),
});

export type Customer = v.InferOutput<typeof Customer>;

/** The accounts that were made at this store or have ordered from it. `q` is part of a name, email or phone. */
export const listCustomers = endpoint({
  ...staffRead,
  path: "/staff/stores/:store_id/customers",
  params: InStore,
  query: v.object({ q: v.optional(Label), ...everyStore, ...paging }),
  response: v.object({ customers: v.array(Customer), total: v.number() }),
});

export const setCustomerSegments = endpoint({
  ...ownerWrite,
  method: "PUT",
  path: "/staff/stores/:store_id/customers/:id/segments",
  params: RecordInStore,
  body: fields({ segment_ids: v.pipe(v.array(IdIn), v.maxLength(100)) }),
  response: v.object({ customer: Customer }),
});

/** An account serves every store, so only the server's owner may disable it. */
export const disableCustomer = endpoint({
  ...serverWrite,
  method: "PATCH",
  path: "/staff/customers/:id",
  params: OneRecord,
  body: fields({ disabled: v.boolean() }),
});
