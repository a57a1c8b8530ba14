import * as v from "valibot";
import { Label } from "./fields.ts";
import { KINDS, LINEAGES } from "./kinds.ts";
import { WEIGHT_TIERS, WEIGHTS, type Weight } from "./weights.ts";

export const MAX_FILE_BYTES = 100_000_000;

const ROW_FIELD_LABELS = {
  name: "Name",
  brand: "Brand",
  category: "Category",
  subtype: "Subcategory",
  lineage: "Indica, sativa or hybrid",
  description: "Description",
  translated_name: "Name in the language of its header",
  translated_description: "Description in the language of its header",
  photo: "Picture address",
  lab_report: "Lab report address",
  batch: "Batch",
  price: "Price",
  medical_price: "Price for patients",
  medical_only: "For patients only (yes or no)",
  sale_price: "Sale price",
  sale_start: "First day of the sale",
  sale_end: "Last day of the sale",
  compare_price: "Price before the sale",
  stock: "Stock",
  stock_unit: "Unit of the stock",
  in_stock: "In stock (yes or no)",
  size: "Size or weight",
  size_unit: "Unit of the size",
  pack_count: "Pieces in a pack",
  option: "Variant",
  equivalency: "Flower equivalent",
  thc: "THC",
  total_thc: "Total THC",
  thca: "THCA",
  thc_mg: "THC in mg",
  cbd: "CBD",
  potency_unit: "Unit of THC and CBD",
  effects: "Effects",
  flavors: "Flavors",
  terpenes: "Terpenes",
  ingredients: "Ingredients",
  allergens: "Allergens",
  max_cart_quantity: "Most in one bag",
  product_id: "Product id",
  sku: "SKU",
  parent: "Parent product",
  link: "Product page",
  for_sale: "For sale online (no leaves the row out)",
  not_for_sale: "Retired or hidden (yes leaves the row out)",
  room: "Room",
  dispensary: "Dispensary",
} as const;

const WEIGHT_FIELD_LABELS = {
  price: "Price",
  medical_price: "Price for patients",
  sale_price: "Sale price",
  stock: "Stock",
} as const;

export type WeightField = keyof typeof WEIGHT_FIELD_LABELS;

export const WEIGHT_FIELDS = Object.keys(WEIGHT_FIELD_LABELS) as WeightField[];

/** What a spreadsheet's column can mean. A cost price is not among them. */
export type SheetField = keyof typeof ROW_FIELD_LABELS | `${WeightField}_${Weight | "sized"}`;

export const SHEET_FIELD_LABELS = {
  ...ROW_FIELD_LABELS,
  ...Object.fromEntries(
    Object.entries(WEIGHT_FIELD_LABELS).flatMap(([field, label]) => [
      ...WEIGHTS.map((weight) => [`${field}_${weight}`, `${label}: ${WEIGHT_TIERS[weight].label}`]),
      [`${field}_sized`, `${label}: the size in its header`],
    ]),
  ),
} as Record<SheetField, string>;

export const SHEET_FIELDS = Object.keys(SHEET_FIELD_LABELS) as SheetField[];

/** A kind, or `skip` for a category whose rows are left out. */
export const CATEGORY_CHOICES = [...KINDS, "skip"] as const;

export type CategoryChoice = (typeof CATEGORY_CHOICES)[number];

function bySpelling<T>(
  choice: v.GenericSchema<T>,
): v.OptionalSchema<v.GenericSchema<Record<string, T>>, () => Record<string, T>> {
  // Valibot would take a list for a record of its positions.
  const notAList = v.custom<Record<string, T>>((value) => !Array.isArray(value), "Must be an object");
  return v.optional(v.pipe(notAList, v.record(Label, choice)), () => ({}));
}

/** Corrections to how a spreadsheet is read, by the file's own words. Whatever is not named is recognised. */
export const Mapping = v.object({
  /** Null ignores the column. */
  columns: bySpelling(v.nullable(v.picklist(SHEET_FIELDS))),
  categories: bySpelling(v.picklist(CATEGORY_CHOICES)),
  lineages: bySpelling(v.nullable(v.picklist(LINEAGES))),
  /** Whether stock in the room is for sale. */
  rooms: bySpelling(v.boolean()),
  /** Whose rows to import from a file that holds several dispensaries. */
  dispensary: v.nullish(Label, null),
});

export type Mapping = v.InferOutput<typeof Mapping>;
