import * as v from "valibot";
import { Count, Label, Name, orNull } from "../../model/fields.ts";
import { KINDS } from "../../model/kinds.ts";
import { ProductDetails } from "../../model/product.ts";
import { WEIGHTS } from "../../model/weights.ts";
import { endpoint } from "../endpoint.ts";
import { MoneyIn, MoneyOut, repeatable } from "../wire.ts";
import {
  fields,
  InStore,
  ignoredId,
  ownerWrite,
  paging,
  RecordInStore,
  staffRead,
  staffWrite,
} from "./params.ts";

const Weight = v.picklist(WEIGHTS);

export const StaffProduct = v.object({
  id: v.number(),
  ...ProductDetails.entries,
  /** `stock` is the true count even while `sold_out` is on, and null when it is not counted. */
  offers: v.array(
    v.object({
      weight: Weight,
      price: MoneyOut,
      stock: v.nullable(v.number()),
      max_cart_quantity: v.nullable(v.number()),
    }),
  ),
});

export type StaffProduct = v.InferOutput<typeof StaffProduct>;

const Offers = v.pipe(
  // Leave `stock` out to keep the count, which orders may have moved since it was read.
  v.array(
    fields({ weight: Weight, price: MoneyIn, stock: v.nullish(Count), max_cart_quantity: orNull(Count) }),
  ),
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

export type OfferChanges = v.InferOutput<typeof Offers>;

const Product = fields({
  ...ProductDetails.entries,
  ...ignoredId,
  url_slug: v.optional(Name),
  offers: Offers,
});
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
  body: v.object({ product: fields(v.partial(Product).entries) }),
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
