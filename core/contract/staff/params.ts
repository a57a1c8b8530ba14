import * as v from "valibot";
import { Label } from "../../model/fields.ts";
import { IdIn, NumberIn } from "../wire.ts";

/** For paths under `/staff/stores/:store_id`. */
export const InStore = v.object({ store_id: IdIn });

export const RecordInStore = v.object({ store_id: IdIn, id: IdIn });

export const OneRecord = v.object({ id: IdIn });

export const EmailAddress = v.pipe(Label, v.trim(), v.toLowerCase(), v.rfcEmail("Must be an email address"));

export const paging = {
  page: v.optional(v.pipe(NumberIn, v.integer(), v.minValue(1), v.maxValue(1_000_000)), 1),
  per_page: v.optional(v.pipe(NumberIn, v.integer(), v.minValue(1), v.maxValue(100)), 50),
};
