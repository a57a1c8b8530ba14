import * as v from "valibot";
import { Bundle, publicSpecialSchema, SPECIAL_STATUSES } from "../model/special.ts";
import { endpoint } from "./endpoint.ts";
import { StoreParams } from "./stores.ts";
import { IdIn, MoneyOut } from "./wire.ts";

const { entries } = publicSpecialSchema(MoneyOut);
const conditions = entries.conditions.wrapped.entries;

const PublicBundle = v.object({
  ...Bundle.entries,
  dependent: v.object({
    ...Bundle.entries.dependent.wrapped.entries,
    /** The ids that `rules` names. Empty when they select only by brand, kind or weight. */
    included_product_ids: v.array(v.number()),
  }),
});

export const PublicSpecial = v.object({
  ...v.omit(v.object(entries), ["translations"]).entries,
  conditions: v.object({ ...conditions, bundle: v.nullable(PublicBundle) }),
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
  query: v.optional(
    v.object({
      /** Only this one. */
      special_id: v.optional(IdIn),
      /** Only those that a product's page names: the specials behind its prices, and its deals on several items. */
      product_id: v.optional(IdIn),
      /** Only so many, of those that are on today and listed. */
      first: v.optional(IdIn),
    }),
    {},
  ),
  response: v.object({ specials: v.array(PublicSpecial) }),
});
