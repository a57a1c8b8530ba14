import * as v from "valibot";
import { publicSpecialSchema, SPECIAL_STATUSES } from "../model/special.ts";
import { endpoint } from "./endpoint.ts";
import { StoreParams } from "./stores.ts";
import { MoneyOut } from "./wire.ts";

export const PublicSpecial = v.object({
  ...publicSpecialSchema(MoneyOut).entries,
  store_id: v.number(),
  status: v.picklist(SPECIAL_STATUSES),
  /** The badge's text, as on a product. */
  special_amount: v.nullable(v.string()),
});

export type PublicSpecial = v.InferOutput<typeof PublicSpecial>;

/** Those that run now or later, without the ones that need a code or that the caller's segments rule out. */
export const listSpecials = endpoint({
  method: "GET",
  path: "/stores/:id/specials",
  access: "anyone",
  params: StoreParams,
  response: v.object({ specials: v.array(PublicSpecial) }),
});
