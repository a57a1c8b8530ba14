import * as v from "valibot";
import { Ordering } from "../../faults/ordering.ts";
import { Label, Name, WebAddress } from "../../model/fields.ts";
import { PICTURE_WIDTHS } from "../../model/pictures.ts";
import { ProductDetails } from "../../model/product.ts";
import { SpecialDay, storeSchema } from "../../model/store.ts";
import { endpoint } from "../endpoint.ts";
import { IdIn, MoneyIn, MoneyOut, SecretId } from "../wire.ts";
import {
  fields,
  InStore,
  ignoredId,
  ownerWrite,
  StoreIds,
  serverWrite,
  staffRead,
  staffWrite,
} from "./params.ts";
import { STORE_ROLES } from "./roles.ts";

/** Room for delivery zones drawn with many corners. */
const maxBodyBytes = 1024 * 1024;

const Settings = storeSchema(MoneyIn);

/** Open orders that are due while special hours have their store closed. */
const OrdersWhileClosed = v.array(v.object({ id: v.number(), store_id: v.number(), date: v.string() }));

const StoreAnswer = v.object({
  store: storeSchema(MoneyOut),
  /** What stands between the store and an order. */
  warnings: v.array(v.string()),
  /** The same as data. */
  ordering: Ordering,
  /** Which steps of the set-up guide have been taken. */
  setup: v.object({
    hours: v.boolean(),
    tax: v.boolean(),
    limits: v.boolean(),
    menu: v.boolean(),
    site: v.boolean(),
    first_order: v.boolean(),
  }),
  orders_while_closed: OrdersWhileClosed,
  /** The tag that embeds the menu. */
  snippet: v.string(),
});

export const listOwnStores = endpoint({
  method: "GET",
  path: "/staff/stores",
  access: "any_staff",
  response: v.object({
    stores: v.array(v.object({ id: v.number(), name: v.string(), role: v.picklist(STORE_ROLES) })),
  }),
});

/** Takes `name` and `time_zone_identifier` at the least. */
export const createStore = endpoint({
  ...serverWrite,
  method: "POST",
  path: "/staff/stores",
  maxBodyBytes,
  body: v.object({ store: fields({ ...Settings.entries, ...ignoredId, slug: v.optional(Name) }) }),
  response: StoreAnswer,
});

/** A new store that starts from another's settings, but for those that belong to one place. */
export const copyStore = endpoint({
  ...serverWrite,
  method: "POST",
  path: "/staff/store_copies",
  maxBodyBytes,
  body: v.object({
    copy_from: IdIn,
    store: fields({
      ...v.partial(Settings).entries,
      ...v.pick(Settings, ["name", "time_zone_identifier"]).entries,
    }),
  }),
  response: StoreAnswer,
});

/** With each language's wording of every message, by its English. */
export const listLanguages = endpoint({
  ...staffRead,
  access: "any_staff",
  path: "/staff/languages",
  response: v.object({
    languages: v.array(v.object({ code: v.string(), messages: v.record(v.string(), v.string()) })),
  }),
});

export const getStoreSettings = endpoint({
  ...staffRead,
  path: "/staff/stores/:store_id",
  params: InStore,
  response: StoreAnswer,
});

/** Each field that is given replaces the stored one whole. */
export const changeStore = endpoint({
  ...ownerWrite,
  method: "PATCH",
  path: "/staff/stores/:store_id",
  params: InStore,
  maxBodyBytes,
  body: v.object({ store: fields(v.partial(Settings).entries) }),
  response: StoreAnswer,
});

/** Gives a date its hours in this store, or in all of `store_ids`. With neither `closed` nor times it is a usual day again. */
export const setSpecialHours = endpoint({
  ...ownerWrite,
  method: "PUT",
  path: "/staff/stores/:store_id/special_hours",
  params: InStore,
  body: fields({ ...SpecialDay.entries, store_ids: v.optional(StoreIds) }),
  response: v.object({ orders_while_closed: OrdersWhileClosed }),
});

export const pauseOrdering = endpoint({
  ...staffWrite,
  method: "PUT",
  path: "/staff/stores/:store_id/pause",
  params: InStore,
  body: v.object({ paused: v.boolean(), message: v.nullish(Label, null) }),
  response: StoreAnswer,
});

/** A public picture. `url` suits a logo or a store's photo, and `photo` goes in a product's `photos`. */
export const uploadImage = endpoint({
  ...ownerWrite,
  method: "POST",
  path: "/staff/stores/:store_id/images",
  params: InStore,
  upload: true,
  maxBodyBytes: 5 * 1024 * 1024,
  response: v.object({ url: v.string(), photo: ProductDetails.entries.photos.wrapped.item }),
});

/** A WebP copy of an upload, or of a picture that the product, or else the store, links to. */
export const getPicture = endpoint({
  method: "GET",
  path: "/pictures",
  access: "anyone",
  query: v.object({
    src: WebAddress,
    width: v.pipe(IdIn, v.values(PICTURE_WIDTHS)),
    store_id: v.optional(IdIn),
    product_id: v.optional(IdIn),
  }),
  download: true,
});

export const getImage = endpoint({
  method: "GET",
  path: "/images/:digest",
  access: "anyone",
  params: v.object({ digest: SecretId }),
  download: true,
});
