import * as v from "valibot";
import { CUSTOMER_TYPES } from "../model/customer-type.ts";
import { RESERVATION_MODES } from "../model/fulfilment.ts";
import { PRODUCT_TEXTS, ProductDetails } from "../model/product.ts";
import { REWARD_PROVIDERS } from "../model/rewards.ts";
import { WEIGHTS } from "../model/weights.ts";
import { GROUP_REFUSALS, type GroupRefusal } from "../rules/group-discounts.ts";
import { AddressOut, DeliveryResult } from "./delivery.ts";
import { PhotoKind } from "./documents.ts";
import { ERROR_STATUS, type ErrorCode } from "./errors.ts";
import { LimitReportOut } from "./limits.ts";
import { perWeight } from "./product-shapes.ts";
import { PublicStore } from "./stores.ts";
import { MoneyOut, onTheWire } from "./wire.ts";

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
  brand_special_id: v.nullable(v.number()),
  brand_discount_title: v.nullable(v.string()),
  brand_discount_label: v.nullable(v.string()),
});

export type OrderLine = v.InferOutput<typeof OrderLine>;

export const CartProduct = v.object({
  ...OrderLine.entries,
  inventories: ProductDetails.entries.inventories,
  /** Of this line's weight, and then of each weight that the product is sold in. */
  max_cart_quantity: v.number(),
  ...perWeight("max_cart_quantity", v.number()),
});

export type CartProduct = v.InferOutput<typeof CartProduct>;

export const PosCart = v.object({
  item_total: MoneyOut,
  discount_total: MoneyOut,
  discounted_subtotal: MoneyOut,
  /** Comes off the discounted subtotal. */
  reward_total: MoneyOut,
  service_fee: MoneyOut,
  delivery_fee: MoneyOut,
  /** They sum to `store_tax` and `sales_tax`. An `estimated` one depends on a potency that the menu lacks. */
  taxes: v.array(
    v.object({
      name: v.string(),
      amount: MoneyOut,
      included: v.optional(v.boolean()),
      estimated: v.optional(v.boolean()),
    }),
  ),
  store_tax: MoneyOut,
  sales_tax: MoneyOut,
  /** The part of the taxes that is inside the prices, and so is not added. */
  included_tax: MoneyOut,
  tax_included: v.boolean(),
  tip_amount: MoneyOut,
  rounding_amount: MoneyOut,
  total: MoneyOut,
  /** Paid to the shopper later, so no part of the total. */
  cash_back: MoneyOut,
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
  "license_number",
  "warning",
  "reservation_mode_labels",
  "curbside_pickup_instructions",
]);

export const AppliedSpecial = v.object({ id: v.number(), title: v.string(), amount: MoneyOut });

export const AppliedReward = v.object({
  id: v.number(),
  crm_reward_id: v.string(),
  reward_name: v.string(),
  point_value: v.number(),
  amount: MoneyOut,
});

const GroupOption = v.object({
  id: v.number(),
  title: v.string(),
  terms: v.nullable(v.string()),
  /** Null when this shopper qualifies. */
  refusal: v.nullable(v.picklist(Object.keys(GROUP_REFUSALS) as GroupRefusal[])),
  /** What the profile must hold. */
  photos: v.array(PhotoKind),
});

export const BundlePossibility = v.object({
  special_id: v.number(),
  title: v.string(),
  status: v.picklist(["applied", "qualified", "partially_qualified"]),
  /** How many more qualifying items unlock it. */
  items_needed: v.number(),
  discountable_product_ids: v.array(v.number()),
});

export const Refusal = v.object({
  code: v.picklist(Object.keys(ERROR_STATUS) as ErrorCode[]),
  message: v.string(),
});

export const Cart = v.object({
  id: v.number(),
  uuid: v.string(),
  status: v.literal("pending"),
  /** A host's own menu started it. */
  headless_v2: v.boolean(),
  store: StoreSummary,
  reservation_mode: v.picklist(RESERVATION_MODES),
  customer_type: v.picklist(CUSTOMER_TYPES),
  /** For this customer type and mode. */
  minimum_age: v.number(),
  /** Kept when the mode changes, in case it changes back. */
  delivery_address: v.nullable(AddressOut),
  /** Null unless the mode is delivery and there is an address. */
  delivery: v.nullable(DeliveryResult),
  /** What is left to spend for free delivery; null when there is no such offer or no fee to save. */
  free_delivery_remaining: v.nullable(MoneyOut),
  payment_method: v.nullable(v.string()),
  /** The code that this shopper entered. */
  promo_code: v.nullable(v.string()),
  /** Why no change to the bag would make that code work, such as that it has been used up since. */
  promo_code_problem: v.nullable(v.string()),
  tip_percent: v.nullable(v.number()),
  products: v.array(CartProduct),
  /** The products' text in each language that the store has it in. */
  localized_products_content: v.array(
    v.object({ product_id: v.number(), language: v.string(), ...PRODUCT_TEXTS }),
  ),
  unavailable_products: v.array(
    v.object({
      product_id: v.number(),
      price_id: v.picklist(WEIGHTS),
      name: v.string(),
      /** How many can still be bought. */
      available_count: v.number(),
      /** It is in stock, but this way of ordering allows no more. */
      capped_by_mode: v.boolean(),
    }),
  ),
  /** A special changed by itself since the shopper last acknowledged it. */
  special_has_changed: v.boolean(),
  brand_special_has_changed: v.boolean(),
  applied_specials: v.array(v.object({ ...AppliedSpecial.entries, by_promo_code: v.boolean() })),
  /** Specials that this shopper might have expected, and why they did not apply. */
  rejected_specials: v.array(
    v.object({
      id: v.number(),
      title: v.string(),
      reason: v.string(),
      message: v.string(),
      by_promo_code: v.boolean(),
    }),
  ),
  bundle_possibilities: v.array(BundlePossibility),
  group_specials: v.array(GroupOption),
  /** The one that the shopper chose, while they qualify. */
  group_special_id: v.nullable(v.number()),
  group_special_title: v.nullable(v.string()),
  /** Why it saves nothing on this bag; null when it does. */
  group_special_note: v.nullable(v.string()),
  /** Null where the store has no rewards. */
  crm_provider: v.nullable(v.picklist(REWARD_PROVIDERS)),
  crm_redemptions: v.array(AppliedReward),
  /** Rewards that stopped fitting the bag or the balance, until that is acknowledged. */
  removed_crm_redemptions: v.array(v.pick(AppliedReward, ["reward_name", "point_value"])),
  loyalty_points_stacking_enabled: v.boolean(),
  max_specials_per_cart: v.nullable(v.number()),
  max_specials_per_cart_hit: v.boolean(),
  item_total: MoneyOut,
  product_discounts_total: MoneyOut,
  cart_discount_amount: MoneyOut,
  cart_discount_special_id: v.nullable(v.number()),
  group_discounts_total: MoneyOut,
  brand_discounts_total: MoneyOut,
  /** Cash back carries no fee, so these are zero and the whole of it. */
  brand_discounts_service_fee_total: MoneyOut,
  brand_discounts_total_with_fee: MoneyOut,
  all_discounts_total: MoneyOut,
  discounted_product_total: MoneyOut,
  discounted_subtotal: MoneyOut,
  service_fee_amount: MoneyOut,
  /** The part of the service fee that is for paying by bank. */
  jane_pay_service_fee_amount: MoneyOut,
  delivery_fee_amount: MoneyOut,
  tip_amount: v.pipe(
    MoneyOut,
    v.transform((dollars) => (Number.isInteger(dollars) ? dollars.toFixed(1) : String(dollars))),
    onTheWire({ type: "string", description: "Dollars as text", examples: ["0.0", "4.5"] }),
  ),
  store_tax_amount: MoneyOut,
  sales_tax_amount: MoneyOut,
  sales_tax_rate: v.number(),
  tax_included: v.boolean(),
  /** The answer of `GET /pos_cart`, so that lines and totals always come from one pricing. */
  pos_cart: PosCart,
  payment_options: v.array(v.string()),
  limit_report: LimitReportOut,
  non_resident: v.boolean(),
  checkout_blockers: v.array(Refusal),
});

export type Cart = v.InferOutput<typeof Cart>;
