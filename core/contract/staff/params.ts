import * as v from "valibot";
import { CalendarDate, Label } from "../../model/fields.ts";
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

/** `all` adds every other store that the caller owns. */
export const everyStore = { stores: v.optional(v.literal("all")) };

export const StoreIds = v.pipe(v.array(IdIn), v.minLength(1, "Choose at least one store"), v.maxLength(500));

/** First and last day on the store's calendar, both included. */
export const days = { from: v.optional(CalendarDate), to: v.optional(CalendarDate) };

/** A body that refuses a misspelt field instead of silently ignoring it. */
export function fields<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, string> {
  return v.strictObject(entries, "Has a field that is not known, or is not an object");
}

/** So that a record that was read can be sent back as it is. */
export const ignoredId = { id: v.optional(IdIn) };

export const staffRead = { method: "GET", access: "store_staff" } as const;
export const ownerRead = { method: "GET", access: "store_owner" } as const;
export const staffWrite = { access: "store_staff", rateLimit: "staff" } as const;
export const ownerWrite = { access: "store_owner", rateLimit: "staff" } as const;
export const serverWrite = { access: "server_owner", rateLimit: "staff" } as const;
