import * as v from "valibot";
import type { CustomerType } from "./customer-type.ts";
import {
  byLanguage,
  Count,
  flag,
  Id,
  Label,
  LongText,
  listOf,
  Name,
  orNull,
  Percent,
  Quantity,
  WebAddress,
} from "./fields.ts";
import { RESERVATION_MODES } from "./fulfilment.ts";
import { KINDS, LINEAGES } from "./kinds.ts";
import type { Cents } from "./money.ts";
import { QUANTITY_UNITS, WEIGHTS, type Weight } from "./weights.ts";

const Image = v.object({
  id: WebAddress,
  position: Count,
  urls: v.object({ small: WebAddress, medium: WebAddress, extraLarge: WebAddress, original: WebAddress }),
});

const Tag = v.object({ id: Label, title: Label, value: Label });

const LabResults = v.object({
  price_id: v.picklist(WEIGHTS),
  lab_results: v.array(v.object({ compound_name: Label, value: Quantity, unit: Label })),
});

const Potency = v.object({
  price_id: v.picklist(WEIGHTS),
  thc: orNull(Quantity),
  cbd: orNull(Quantity),
  tac: orNull(Quantity),
});

export const PRODUCT_TEXTS = { name: orNull(Label), description: orNull(LongText) };

/** Everything about a product but its id and what it sells for. */
export const ProductDetails = v.object({
  name: Name,
  brand: orNull(Label),
  kind: v.picklist(KINDS),
  category: orNull(v.picklist(LINEAGES)),
  root_subtype: orNull(Label),
  brand_subtype: orNull(Label),
  url_slug: Name,
  description: orNull(LongText),
  store_notes: orNull(LongText),
  translations: byLanguage(v.object(PRODUCT_TEXTS)),
  visible: flag(true),
  /** Set by staff. It reads as no stock, whatever the count says. */
  sold_out: flag(false),
  /** Only patients see it and can order it. */
  medical_only: flag(false),
  /** The till's code for each weight. Not public. */
  skus: listOf(v.object({ price_id: v.picklist(WEIGHTS), sku: Label })),
  photos: listOf(Image),

  /** The size as the shop writes it, such as "10pk" or "4.2g". */
  amount: orNull(Label),
  /** Milligrams of THC in one unit. */
  dosage: orNull(Quantity),
  net_weight_grams: orNull(Quantity),
  quantity_value: orNull(Quantity),
  quantity_units: orNull(v.picklist(QUANTITY_UNITS)),
  /** `equivalency` is the grams of flower that one unit counts as under a purchase limit. */
  inventories: listOf(
    v.object({ price_id: v.picklist(WEIGHTS), equivalency: orNull(Quantity), bulk: flag(false) }),
  ),

  percent_thc: orNull(Percent),
  percent_cbd: orNull(Percent),
  percent_thca: orNull(Percent),
  percent_cbda: orNull(Percent),
  percent_tac: orNull(Percent),
  inventory_potencies: listOf(Potency),
  lab_results: listOf(LabResults),
  lab_result_urls: listOf(WebAddress),
  /** The batch or lot that is on sale. */
  batch: orNull(Label),

  effects: listOf(Tag),
  flavors: listOf(Tag),
  terpenes: listOf(Label),
  ingredients: listOf(Label),
  allergens: listOf(Label),

  aggregate_rating: orNull(v.pipe(Quantity, v.maxValue(5))),
  review_count: v.optional(Count, 0),
  best_seller_rank: orNull(Id),
  /** The store's own order. Ranked products lead the recommended sort, from 1. */
  operator_store_rank: orNull(Id),
  max_cart_quantity: orNull(Count),
  /** Each takes the place of `max_cart_quantity` for orders of its mode. */
  ...v.entriesFromList(
    RESERVATION_MODES.map((mode) => `max_cart_quantity_${mode}` as const),
    orNull(Count),
  ),
  allow_multiple_flower_count: flag(true),
});

export type ProductDetails = v.InferOutput<typeof ProductDetails>;

/** One weight of a product, for sale. */
export interface Offer {
  weight: Weight;
  price: Cents;
  /** What patients pay, where that differs. */
  medical_price?: Cents | undefined;
  /** How many are for sale, or in a file its count. Null when the shop does not count them. */
  stock: number | null;
  /** The same in grams, on each weight that is cut from the product's one jar. */
  jar?: number | undefined;
  max_cart_quantity: number | null;
}

export interface Product extends ProductDetails {
  id: number;
  /** Lightest first. */
  offers: Offer[];
}

/** The product with the prices that this customer pays. It is hidden if they may not buy it. */
export function asSoldTo(customerType: CustomerType, product: Product): Product {
  if (customerType === "adult_use") return product.medical_only ? { ...product, visible: false } : product;
  if (product.offers.every((offer) => offer.medical_price === undefined)) return product;
  const offers = product.offers.map((offer) => ({ ...offer, price: offer.medical_price ?? offer.price }));
  return { ...product, offers };
}
