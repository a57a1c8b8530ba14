import * as v from "valibot";
import { VISIT_SOURCES } from "../model/visit.ts";
import { endpoint } from "./endpoint.ts";
import { IdIn } from "./wire.ts";

/** A device counts once a day for each store and source, however often it calls. */
export const recordVisit = endpoint({
  method: "POST",
  path: "/visits",
  access: "anyone",
  rateLimit: "visit",
  forgivesEndedSession: true,
  body: v.object({
    store_id: IdIn,
    j_device_id: v.pipe(v.string(), v.regex(/^[\w-]{21}$/, "Must be a device id of 21 characters")),
    source: v.picklist(VISIT_SOURCES),
  }),
});
