import * as v from "valibot";
import { Count, Name } from "../model/fields.ts";
import { IDLE_SECONDS } from "../model/kiosk.ts";
import { endpoint } from "./endpoint.ts";
import { fields, InStore, RecordInStore, staffRead, staffWrite } from "./staff/params.ts";
import { InstantOut } from "./wire.ts";

const IdleSeconds = v.pipe(Count, v.minValue(IDLE_SECONDS.min), v.maxValue(IDLE_SECONDS.max));

const Kiosk = v.object({
  id: v.number(),
  name: v.string(),
  idle_seconds: v.number(),
  created_at: InstantOut,
  /** When it last started afresh. */
  last_seen_at: v.nullable(InstantOut),
});

export type Kiosk = v.InferOutput<typeof Kiosk>;

export const listKiosks = endpoint({
  ...staffRead,
  path: "/staff/stores/:store_id/kiosks",
  params: InStore,
  response: v.object({ kiosks: v.array(Kiosk) }),
});

export const createKiosk = endpoint({
  ...staffWrite,
  method: "POST",
  path: "/staff/stores/:store_id/kiosks",
  params: InStore,
  body: fields({ name: Name, idle_seconds: v.optional(IdleSeconds, IDLE_SECONDS.usual) }),
  /** The token is told once. */
  response: v.object({ kiosk: Kiosk, token: v.string(), landing_path: v.string() }),
});

export const changeKiosk = endpoint({
  ...staffWrite,
  method: "PUT",
  path: "/staff/stores/:store_id/kiosks/:id",
  params: RecordInStore,
  body: fields({ name: Name, idle_seconds: IdleSeconds }),
  response: v.object({ kiosk: Kiosk }),
});

export const revokeKiosk = endpoint({
  ...staffWrite,
  method: "DELETE",
  path: "/staff/stores/:store_id/kiosks/:id",
  params: RecordInStore,
});

/** Deletes the calling kiosk's bags, and answers with its settings. */
export const resetKiosk = endpoint({
  method: "POST",
  path: "/kiosk/reset",
  access: "anyone",
  rateLimit: "cart",
  response: v.object({ kiosk: v.pick(Kiosk, ["name", "idle_seconds"]) }),
});

export const getKioskStatus = endpoint({
  method: "GET",
  path: "/kiosk/status",
  access: "anyone",
  /** Why the calling kiosk takes no orders now, or null. */
  response: v.object({ closure: v.nullable(v.string()) }),
});
