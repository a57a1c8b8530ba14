import * as v from "valibot";
import { IdIn } from "../wire.ts";

/** For paths under `/staff/stores/:store_id`. */
export const InStore = v.object({ store_id: IdIn });

export const RecordInStore = v.object({ store_id: IdIn, id: IdIn });

export const OneRecord = v.object({ id: IdIn });
