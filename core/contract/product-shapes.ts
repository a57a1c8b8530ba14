import * as v from "valibot";
import { RESERVATION_MODES } from "../model/fulfilment.ts";
import { ProductDetails } from "../model/product.ts";
import { DISCOUNT_TYPES, SPECIAL_TYPES } from "../model/special.ts";
import { WEIGHTS, type Weight } from "../model/weights.ts";
import { MoneyOut } from "./wire.ts";

/** The fields `{prefix}_each` to `{prefix}_ounce`, each present only where it applies. */
export function perWeight<Prefix extends string, S extends v.GenericSchema>(
  prefix: Prefix,
  schema: S,
): Record<`${Prefix}_${Weight}`, v.OptionalSchema<S, undefined>> {
  return v.entriesFromList(
    WEIGHTS.map((weight) => `${prefix}_${weight}` as const),
    v.optional(schema),
  );
}

const SpecialPrice = v.object({
  special_id: v.number(),
  price: MoneyOut,
  discount_price: MoneyOut,
  discount_amount: MoneyOut,
  discount_type: v.picklist(DISCOUNT_TYPES),
  discount_percent: v.nullable(v.number()),
  special_custom_badge: v.nullable(v.string()),
});

const BrandSpecialPrice = v.object({
  brand_special_id: v.number(),
  title: v.string(),
  discount_label: v.string(),
  /** What one unit earns. */
  amount: MoneyOut,
  /** What it has cost once that is paid back. */
  price: MoneyOut,
});

/** What a card needs. */
export const ProductSummary = v.object({
  id: v.number(),
  store_id: v.number(),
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
    "dosage",
    "net_weight_grams",
    "quantity_value",
    "quantity_units",
    "inventories",
    "percent_thc",
    "percent_cbd",
    "aggregate_rating",
    "review_count",
    "medical_only",
  ]).entries,
  /** The weights in stock, lightest first. */
  available_weights: v.array(v.picklist(WEIGHTS)),
  ...perWeight("price", MoneyOut),
  ...perWeight("discounted_price", MoneyOut),
  ...perWeight("inventory", v.number()),
  /** Where weights are cut from one jar: its grams for sale, which a bag's lines of those weights share. */
  jar: v.optional(v.object({ grams: v.number(), weights: v.array(v.picklist(WEIGHTS)) })),
  /** The most a bag may hold, with stock counted in. */
  ...perWeight("max_cart_quantity", v.number()),
  /** The special on its badge: the one that lowers its price, or else a bundle or bulk special. */
  special_id: v.nullable(v.number()),
  special_type: v.nullable(v.picklist(SPECIAL_TYPES)),
  special_title: v.nullable(v.string()),
  special_amount: v.nullable(v.string()),
  /** The ways of ordering that get it, where some do not. */
  special_reservation_modes: v.optional(v.array(v.picklist(RESERVATION_MODES))),
  /** Cash back, for the weights in stock that earn it. */
  brand_special_prices: v.record(v.picklist(WEIGHTS), BrandSpecialPrice),
  has_brand_discount: v.boolean(),
  special_custom_badge: v.nullable(v.string()),
});

export type ProductSummary = v.InferOutput<typeof ProductSummary>;

export const MenuProduct = v.object({
  ...ProductSummary.entries,
  ...v.omit(ProductDetails, ["skus", "translations"]).entries,
  product_id: v.number(),
  /** Its lineage, or else its kind. */
  type: v.string(),
  /** Every product, bundle, bulk and spending special now on offer that covers it. */
  applicable_special_ids: v.array(v.number()),
  image_urls: v.array(v.string()),
  ...perWeight("special_price", SpecialPrice),
});

export type MenuProduct = v.InferOutput<typeof MenuProduct>;
