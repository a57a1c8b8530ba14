import * as v from "valibot";
import { Count, Label, Name, orNull, Quantity } from "../../model/fields.ts";
import { KINDS } from "../../model/kinds.ts";
import { ProductDetails } from "../../model/product.ts";
import { WEIGHTS } from "../../model/weights.ts";
import { endpoint } from "../endpoint.ts";
import { IdIn, MoneyIn, MoneyOut, repeatable } from "../wire.ts";
import {
  fields,
  InStore,
  ignoredId,
  ownerWrite,
  paging,
  RecordInStore,
  StoreIds,
  staffRead,
  staffWrite,
} from "./params.ts";

const Weight = v.picklist(WEIGHTS);

export const StaffProduct = v.object({
  id: v.number(),
  ...ProductDetails.entries,
  offers: v.array(
    v.object({
      weight: Weight,
      price: MoneyOut,
      /** Absent where patients pay the price. */
      medical_price: v.nullish(MoneyOut),
      /** How many are for sale, even while `sold_out` is on. Null when they are not counted. */
      stock: v.nullable(v.number()),
      /** Null too for a weight that is cut from the jar. */
      counted: v.nullable(v.number()),
      /** By open orders. */
      held: v.number(),
      max_cart_quantity: v.nullable(v.number()),
    }),
  ),
  /** In grams: the one stock of the weights that have no count of their own. */
  jar: v.nullable(v.object({ counted: v.number(), held: v.number(), for_sale: v.number() })),
});

export type StaffProduct = v.InferOutput<typeof StaffProduct>;

const MedicalPrice = v.pipe(
  MoneyIn,
  v.check((cents) => cents > 0, "Must be above zero, or empty for the usual price"),
);

/** `stock` or `counted` sets the count. Without either, or with all three figures as they were read, it stays. */
const Offer = fields({
  weight: Weight,
  price: MoneyIn,
  /** Null removes it. Left out, it stays. */
  medical_price: v.nullish(MedicalPrice),
  stock: v.nullish(Count),
  counted: v.nullish(Count),
  held: v.optional(Count),
  max_cart_quantity: orNull(Count),
});

const Grams = v.pipe(Quantity, v.maxValue(1_000_000_000));

/** For one weight. */
const OfferChange = fields({
  price: v.optional(MoneyIn),
  medical_price: v.nullish(MedicalPrice),
  counted: v.nullish(Count),
  max_cart_quantity: v.nullish(Count),
});

const Offers = v.pipe(
  v.array(Offer),
  v.minLength(1, "Must have a price"),
  v.check(
    (offers) => new Set(offers.map(({ weight }) => weight)).size === offers.length,
    "Must not repeat a weight",
  ),
  v.check(
    (offers) => offers.length === 1 || offers.every(({ weight }) => weight !== "each"),
    "Must be sold by the unit or by weight, not both",
  ),
);

const Product = fields({
  ...ProductDetails.entries,
  ...ignoredId,
  url_slug: v.optional(Name),
  offers: Offers,
  /** Counting a jar ends the weights' own counts, but for those that the same call gives. */
  jar: v.nullish(fields({ counted: Grams, held: v.optional(Grams), for_sale: v.optional(Grams) })),
});

const ProductChanges = fields({
  ...v.partial(Product).entries,
  /** By weight, and only in the fields that it names. Null removes a weight, and a new one needs its price. */
  offer_changes: v.optional(v.record(Weight, v.nullable(OfferChange))),
});

export type ProductChanges = v.InferOutput<typeof ProductChanges>;

const ProductAnswer = v.object({ product: StaffProduct });

/** By name. `id` may repeat, to look up the products that a special names. */
export const listStaffProducts = endpoint({
  ...staffRead,
  path: "/staff/stores/:store_id/products",
  params: InStore,
  query: v.object({
    q: v.optional(Label),
    kind: v.optional(v.picklist(KINDS)),
    status: v.optional(v.picklist(["available", "sold_out", "hidden"])),
    photo: v.optional(v.literal("none")),
    id: repeatable(v.pipe(Label, v.digits("Must be a number"))),
    ...paging,
  }),
  response: v.object({
    products: v.array(StaffProduct),
    total: v.number(),
    /** Of the whole menu, for forms to offer. */
    brands: v.array(v.string()),
    root_subtypes: v.array(v.string()),
  }),
});

export const getStaffProduct = endpoint({
  ...staffRead,
  path: "/staff/stores/:store_id/products/:id",
  params: RecordInStore,
  response: ProductAnswer,
});

/** Takes `name`, `kind` and `offers` at the least. */
export const createProduct = endpoint({
  ...ownerWrite,
  method: "POST",
  path: "/staff/stores/:store_id/products",
  params: InStore,
  body: v.object({ product: Product }),
  response: ProductAnswer,
});

/** Each field that is given replaces the stored one whole. `visible: false` takes a product off the menu. */
export const changeProduct = endpoint({
  ...ownerWrite,
  method: "PATCH",
  path: "/staff/stores/:store_id/products/:id",
  params: RecordInStore,
  body: v.object({ product: ProductChanges }),
  response: ProductAnswer,
});

export const markSoldOut = endpoint({
  ...staffWrite,
  method: "PUT",
  path: "/staff/stores/:store_id/products/:id/sold_out",
  params: RecordInStore,
  body: v.object({ sold_out: v.boolean() }),
  response: ProductAnswer,
});

const photoCall = { ...ownerWrite, method: "POST", params: InStore } as const;
const Place = { store_id: IdIn, id: IdIn };

/** The products that each file's name stands for: by SKU, else by brand and name, else by name. Nothing is changed. */
export const matchPhotos = endpoint({
  ...photoCall,
  path: "/staff/stores/:store_id/photo_matches",
  maxBodyBytes: 1024 * 1024,
  body: fields({ names: v.pipe(v.array(Label), v.maxLength(2000)), store_ids: v.optional(StoreIds) }),
  response: v.object({
    matches: v.array(
      v.object({
        /** Empty when it names none, or different products. */
        products: v.array(
          v.object({ store_id: v.number(), id: v.number(), name: v.string(), has_photo: v.boolean() }),
        ),
        is_ambiguous: v.boolean(),
      }),
    ),
  }),
});

/** Makes an upload the first photo of products in any of the caller's stores. */
export const setPhoto = endpoint({
  ...photoCall,
  path: "/staff/stores/:store_id/photos",
  body: fields({
    photo: ProductDetails.entries.photos.wrapped.item,
    products: v.pipe(v.array(fields(Place)), v.maxLength(1000)),
  }),
});

/** Gives each product that has no photo those of the same product in another of these stores. */
export const sharePhotos = endpoint({
  ...photoCall,
  path: "/staff/stores/:store_id/shared_photos",
  body: fields({ store_ids: StoreIds }),
  response: v.object({ products: v.number() }),
});
