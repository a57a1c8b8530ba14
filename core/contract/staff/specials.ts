import * as v from "valibot";
import { Count } from "../../model/fields.ts";
import { SCHEDULED_MODES } from "../../model/fulfilment.ts";
import { SPECIAL_STATUSES, specialSchema } from "../../model/special.ts";
import { WEIGHTS } from "../../model/weights.ts";
import { AppliedSpecial, PosCart } from "../cart-shapes.ts";
import { endpoint } from "../endpoint.ts";
import { IdIn, InstantIn, MoneyIn, MoneyOut } from "../wire.ts";
import { fields, InStore, ignoredId, ownerRead, ownerWrite, RecordInStore, StoreIds } from "./params.ts";

const Draft = fields({ ...specialSchema(MoneyIn).entries, ...ignoredId });

export type SpecialDraft = v.InferOutput<typeof Draft>;

export const SpecialRecord = v.object({
  special: specialSchema(MoneyOut),
  status: v.picklist(SPECIAL_STATUSES),
  /** One from `menu` is a sale price in an imported file, and is changed there. */
  source: v.picklist(["menu", "staff"]),
  /** Every store that it covers. */
  store_ids: v.array(v.number()),
  /** Orders that used it, less those cancelled or rejected. */
  uses: v.number(),
});

export type SpecialRecord = v.InferOutput<typeof SpecialRecord>;

/** `store_ids` are all that it covers, this one among them. Left out, they stay as they are. */
const Saving = v.object({ special: Draft, store_ids: v.optional(StoreIds) });

export const listStaffSpecials = endpoint({
  ...ownerRead,
  path: "/staff/stores/:store_id/specials",
  params: InStore,
  response: v.object({ specials: v.array(SpecialRecord) }),
});

export const createSpecial = endpoint({
  ...ownerWrite,
  method: "POST",
  path: "/staff/stores/:store_id/specials",
  params: InStore,
  body: Saving,
  response: SpecialRecord,
});

export const replaceSpecial = endpoint({
  ...ownerWrite,
  method: "PUT",
  path: "/staff/stores/:store_id/specials/:id",
  params: RecordInStore,
  body: Saving,
  response: SpecialRecord,
});

/** From every store that it covers. */
export const deleteSpecial = endpoint({
  ...ownerWrite,
  method: "DELETE",
  path: "/staff/stores/:store_id/specials/:id",
  params: RecordInStore,
});

const SampleLine = v.object({
  product_id: IdIn,
  price_id: v.picklist(WEIGHTS),
  count: v.pipe(Count, v.minValue(1), v.maxValue(100)),
});

/** Prices a bag for a shopper who has the draft's code, group and segment. Nothing is saved. */
export const previewSpecial = endpoint({
  ...ownerWrite,
  method: "POST",
  path: "/staff/stores/:store_id/specials/preview",
  params: InStore,
  body: v.object({
    /** With an `id` it stands in for that saved special. */
    special: Draft,
    lines: v.pipe(v.array(SampleLine), v.maxLength(50)),
    reservation_mode: v.optional(v.picklist(SCHEDULED_MODES), "pickup"),
    /** By default, now. */
    at: v.optional(InstantIn),
    with_other_specials: v.optional(v.boolean(), true),
  }),
  response: v.object({
    saving: MoneyOut,
    why_not: v.nullable(v.object({ reason: v.string(), message: v.string() })),
    lines: v.array(
      v.object({ ...SampleLine.entries, name: v.string(), item_total: MoneyOut, discounted_total: MoneyOut }),
    ),
    applied_specials: v.array(AppliedSpecial),
    pos_cart: PosCart,
  }),
});
