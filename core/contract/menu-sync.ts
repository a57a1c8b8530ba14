import * as v from "valibot";
import { flag, Label } from "../model/fields.ts";
import { endpoint } from "./endpoint.ts";
import { InStore } from "./staff/params.ts";
import { CallableAddress, InstantOut, NumberIn } from "./wire.ts";

/** It goes into a header or a path. */
const Key = v.pipe(Label, v.trim(), v.regex(/^\w[\w.+/=-]*$/, "Must be a key as the provider gave it"));

export const MenuSource = v.variant("type", [
  v.object({
    type: v.literal("url"),
    url: CallableAddress,
  }),
  v.object({ type: v.literal("dutchie"), location_key: Key, integrator_key: v.optional(Key) }),
  v.object({ type: v.literal("flowhub"), client_id: Key, key: Key, location_id: Key }),
]);

export type MenuSource = v.InferOutput<typeof MenuSource>;

const SyncAnswer = v.object({
  menu_sync: v.nullable(
    v.object({
      /** Keys are never shown again. */
      source: v.object({ type: v.picklist(["url", "dutchie", "flowhub"]), url: v.optional(v.string()) }),
      every_minutes: v.number(),
      hide_missing: v.boolean(),
      due_at: InstantOut,
      fetched_at: v.nullable(InstantOut),
      /** Why the last fetch failed. A file that was fetched but refused tells its cause in its import. */
      fetch_error: v.nullable(v.string()),
      last_import_id: v.nullable(v.number()),
    }),
  ),
});

export type PresentedSync = v.InferInput<typeof SyncAnswer>;

export const getMenuSync = endpoint({
  method: "GET",
  path: "/staff/stores/:store_id/menu_sync",
  access: "store_owner",
  params: InStore,
  response: SyncAnswer,
});

/** The first fetch follows within a minute. */
export const setMenuSync = endpoint({
  method: "PUT",
  path: "/staff/stores/:store_id/menu_sync",
  access: "store_owner",
  rateLimit: "staff",
  params: InStore,
  body: v.object({
    source: MenuSource,
    every_minutes: v.optional(v.pipe(NumberIn, v.integer(), v.minValue(5), v.maxValue(1440)), 15),
    hide_missing: flag(true),
  }),
  response: SyncAnswer,
});

/** Makes the next fetch due now. */
export const runMenuSync = endpoint({
  method: "POST",
  path: "/staff/stores/:store_id/menu_sync/run",
  access: "store_owner",
  rateLimit: "staff",
  params: InStore,
  response: SyncAnswer,
});

export const stopMenuSync = endpoint({
  method: "DELETE",
  path: "/staff/stores/:store_id/menu_sync",
  access: "store_owner",
  rateLimit: "staff",
  params: InStore,
});
