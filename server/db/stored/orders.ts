import * as v from "valibot";
import { KINDS, LINEAGES } from "../../../core/model/kinds.ts";
import { QUANTITY_UNITS, WEIGHTS } from "../../../core/model/weights.ts";
import { jsonColumn } from "./json-column.ts";

const Text = v.nullable(v.string());
const Figure = v.nullable(v.number());

/** A line as it was sold. It shares no limits with the menu's schema, so tightening those cannot close a receipt. */
export const SoldLine = v.object({
  id: v.number(),
  product_id: v.number(),
  price_id: v.picklist(WEIGHTS),
  count: v.number(),
  name: v.string(),
  translations: v.optional(v.record(v.string(), v.object({ name: Text }))),
  brand: Text,
  kind: v.picklist(KINDS),
  category: v.nullable(v.picklist(LINEAGES)),
  root_subtype: Text,
  brand_subtype: Text,
  url_slug: v.string(),
  photos: v.array(
    v.object({
      id: v.string(),
      position: v.number(),
      urls: v.object({ small: v.string(), medium: v.string(), extraLarge: v.string(), original: v.string() }),
    }),
  ),
  amount: Text,
  quantity_value: Figure,
  quantity_units: v.nullable(v.picklist(QUANTITY_UNITS)),
  net_weight_grams: Figure,
  thc_dosage_milligrams: Figure,
  unit_price: v.number(),
  item_total: v.number(),
  discounted_total: v.number(),
  special_id: Figure,
  special_title: Text,
  brand_special_id: Figure,
  brand_discount_title: Text,
  brand_discount_label: Text,
});

export type SoldLine = v.InferOutput<typeof SoldLine>;

export const storedLine = jsonColumn(SoldLine);

/** In cents. */
const Amounts = v.object({
  item_total: v.number(),
  discount_total: v.number(),
  discounted_subtotal: v.number(),
  reward_total: v.number(),
  service_fee: v.number(),
  delivery_fee: v.number(),
  store_tax: v.number(),
  sales_tax: v.number(),
  taxes: v.optional(
    v.array(
      v.object({
        name: v.string(),
        amount: v.number(),
        included: v.optional(v.boolean()),
        estimated: v.optional(v.boolean()),
      }),
    ),
  ),
  included_tax: v.optional(v.number(), 0),
  tax_included: v.boolean(),
  tip_amount: v.number(),
  rounding_amount: v.number(),
  total: v.number(),
  cash_back: v.number(),
});

/** Version 1 kept only the two sums, and showed them under these names. */
export const ChargedTotals = v.pipe(
  Amounts,
  v.transform((totals) => ({
    ...totals,
    taxes:
      totals.taxes ??
      [
        { name: "Local tax", amount: totals.store_tax },
        { name: "Sales tax", amount: totals.sales_tax },
      ].filter(({ amount }) => amount > 0),
  })),
);

export type ChargedTotals = v.InferOutput<typeof ChargedTotals>;

export const storedTotals = jsonColumn(ChargedTotals);

export const StaffFlag = v.object({
  code: v.picklist([
    "unknown_amount",
    "check_residency",
    "best_price_unproven",
    "code_used_before",
    "payment_failed",
    "check_group_document",
    "check_medical_card",
    "address_unverified",
  ]),
  message: v.string(),
});

export type StaffFlag = v.InferOutput<typeof StaffFlag>;

export const storedFlags = jsonColumn(v.array(StaffFlag));

export const storedAgreements = jsonColumn(
  v.array(
    v.object({
      id: v.number(),
      label: v.string(),
      external_link: Text,
      reservation_mode: Text,
      consent_requirement: v.string(),
      marketing: v.boolean(),
    }),
  ),
);

export const storedAttribution = jsonColumn(v.record(v.string(), v.string()));

export const storedAddress = jsonColumn(
  v.object({
    street: v.string(),
    street2: Text,
    city: v.string(),
    state_code: v.string(),
    zipcode: v.string(),
    country_code: v.picklist(["US", "CA"]),
    lat: Figure,
    lng: Figure,
    verified: v.optional(v.boolean()),
  }),
);

export const storedSavings = jsonColumn(
  v.object({
    flags: v.object({ special_has_changed: v.boolean(), brand_special_has_changed: v.boolean() }),
    savings: v.record(v.string(), v.object({ discount: v.number(), cashBack: v.number() })),
  }),
);
