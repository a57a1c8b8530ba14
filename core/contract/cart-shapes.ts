import * as v from "valibot";
import { SCHEDULED_MODES } from "../model/fulfilment.ts";
import { ProductDetails } from "../model/product.ts";
import { WEIGHTS } from "../model/weights.ts";
import { ERROR_STATUS, type ErrorCode } from "./errors.ts";
import { PublicStore } from "./stores.ts";
import { MoneyOut } from "./wire.ts";

/** A line of a bag or of a receipt. */
export const OrderLine = v.object({
  id: v.number(),
  product_id: v.number(),
  price_id: v.picklist(WEIGHTS),
  count: v.number(),
  ...v.pick(ProductDetails, [
    "name",
    "brand",
    "kind",
    "category",
    "root_subtype",
    "brand_subtype",
    "url_slug",
    "photos",
    "amount",
    "quantity_value",
    "quantity_units",
    "net_weight_grams",
  ]).entries,
  thc_dosage_milligrams: v.nullable(v.number()),
  /** The list price of one. */
  unit_price: MoneyOut,
  item_total: MoneyOut,
  discounted_total: MoneyOut,
  special_id: v.nullable(v.number()),
  special_title: v.nullable(v.string()),
});

export type OrderLine = v.InferOutput<typeof OrderLine>;

export const CartProduct = v.object({ ...OrderLine.entries, max_cart_quantity: v.number() });

export type CartProduct = v.InferOutput<typeof CartProduct>;

export const PosCart = v.object({
  item_total: MoneyOut,
  discount_total: MoneyOut,
  discounted_subtotal: MoneyOut,
  store_tax: MoneyOut,
  sales_tax: MoneyOut,
  tax_included: v.boolean(),
  rounding_amount: MoneyOut,
  total: MoneyOut,
});

export type PosCart = v.InferOutput<typeof PosCart>;

export const StoreSummary = v.pick(PublicStore, [
  "id",
  "name",
  "slug",
  "address",
  "city",
  "state",
  "zip",
  "phone",
  "time_zone_identifier",
  "currency",
]);

export const Cart = v.object({
  id: v.number(),
  uuid: v.string(),
  status: v.literal("pending"),
  store: StoreSummary,
  reservation_mode: v.picklist(SCHEDULED_MODES),
  products: v.array(CartProduct),
  unavailable_products: v.array(
    v.object({
      product_id: v.number(),
      price_id: v.picklist(WEIGHTS),
      name: v.string(),
      /** How many can still be bought. */
      available_count: v.number(),
    }),
  ),
  item_total: MoneyOut,
  product_discounts_total: MoneyOut,
  all_discounts_total: MoneyOut,
  discounted_product_total: MoneyOut,
  discounted_subtotal: MoneyOut,
  store_tax_amount: MoneyOut,
  sales_tax_amount: MoneyOut,
  sales_tax_rate: v.number(),
  tax_included: v.boolean(),
  /** The answer of `GET /pos_cart`, so that lines and totals always come from one pricing. */
  pos_cart: PosCart,
  payment_options: v.array(v.string()),
  checkout_blockers: v.array(
    v.object({ code: v.picklist(Object.keys(ERROR_STATUS) as ErrorCode[]), message: v.string() }),
  ),
});

export type Cart = v.InferOutput<typeof Cart>;
