import { type Mapping, SHEET_FIELDS, type SheetField } from "../../../core/model/import-mapping.ts";
import type { Table } from "../table/table.ts";
import { labelKey, spelling } from "../values/fields.ts";
import { kindOfCategory, lineageOf } from "./categories.ts";
import { isRoomName, yesOrNo } from "./flags.ts";
import { type HeaderMatch, matchHeader } from "./headers.ts";
import { markTranslations } from "./translated-columns.ts";

export interface Column {
  header: string;
  position: number;
  field: SheetField | null;
  /** Its first distinct values. */
  values: string[];
  filled: number;
  rank: number;
}

const VALUES_EXAMINED = 200;
const LONGEST_NAME = 60;
const CHOSEN_BY_STAFF = -1;
const LAST_RESORT = 1000;

/** Fields whose columns back each other up row by row. Any other is read from its best column alone. */
const SHARED = new Set<SheetField>([
  "name",
  "category",
  "price",
  "photo",
  "lab_report",
  "option",
  "sku",
  "description",
  "translated_name",
  "translated_description",
  "for_sale",
  "not_for_sale",
  ...SHEET_FIELDS.filter((field) => /^(price|sale_price|stock)_(?!unit)/.test(field)),
]);

/** A blank price for adults must not fall back on these. */
const OTHER_PRICE = /msrp|srp|rrp|otd|posttax|withtax/;

/** Gives each column its field: as staff chose, or else by its header and what stands under it. */
export function mapColumns(table: Table, corrections: Mapping["columns"]): Column[] {
  const chosen = new Map(Object.entries(corrections).map(([header, field]) => [labelKey(header), field]));
  const columns = table.headers.map((header, position): Column => {
    const contents = contentsOf(table, position);
    const field = chosen.get(labelKey(header));
    const match =
      field === undefined ? guess(header, contents.values, table.headers) : { field, rank: CHOSEN_BY_STAFF };
    return { header, position, ...contents, field: match?.field ?? null, rank: match?.rank ?? LAST_RESORT };
  });

  markTranslations(
    columns.filter(({ rank }) => rank !== CHOSEN_BY_STAFF),
    columns,
  );

  const taken = new Set<SheetField>();
  const emptyLast = (column: Column): number => column.rank + (column.filled === 0 ? LAST_RESORT : 0);
  for (const column of columns.toSorted((a, b) => emptyLast(a) - emptyLast(b))) {
    const { field, rank, header } = column;
    if (field === null) continue;
    const backsUp = SHARED.has(field) && !(field === "price" && OTHER_PRICE.test(spelling(header)));
    const isSpare = taken.has(field) && !backsUp && overlaps(table, columns, column);
    if (isSpare && rank !== CHOSEN_BY_STAFF) column.field = null;
    taken.add(field);
  }

  // Some tills keep the name under "Description".
  const standIn = columns.find(({ field, rank }) => field === "description" && rank !== CHOSEN_BY_STAFF);
  if (standIn && !taken.has("name")) standIn.field = "name";
  // With no other price beside them, patients' prices are the prices.
  if (!columns.some(({ field }) => field?.startsWith("price"))) {
    for (const column of columns) {
      if (column.field?.startsWith("medical_price") && column.rank !== CHOSEN_BY_STAFF)
        column.field = column.field.replace("medical_", "") as SheetField;
    }
  }
  // With no size beside it, a unit column describes the quantity.
  const unit = columns.find(({ field, rank }) => field === "size_unit" && rank !== CHOSEN_BY_STAFF);
  if (unit && !taken.has("size") && !taken.has("stock_unit")) unit.field = "stock_unit";
  return columns;
}

/** Columns from different tabs or sections never meet in a row, so neither makes the other spare. */
function overlaps(table: Table, columns: readonly Column[], column: Column): boolean {
  const rivals = columns.filter((other) => other !== column && other.field === column.field);
  return (
    column.filled === 0 ||
    table.rows.some(({ cells }) => cells[column.position] && rivals.some((rival) => cells[rival.position]))
  );
}

function contentsOf(table: Table, position: number): Pick<Column, "values" | "filled"> {
  const values = new Set<string>();
  let filled = 0;
  for (const { cells } of table.rows) {
    const cell = cells[position];
    if (!cell) continue;
    filled++;
    if (values.size < VALUES_EXAMINED) values.add(cell);
  }
  return { values: [...values], filled };
}

/** One header means different things in different tills, so the values decide. */
function guess(
  header: string,
  values: readonly string[],
  headers: readonly string[],
): HeaderMatch | undefined {
  const match = matchHeader(header);
  const some = (test: (value: string) => unknown): boolean => values.some(test);
  const most = (test: (value: string) => unknown): boolean => values.filter(test).length * 2 > values.length;
  const as = (field: SheetField): HeaderMatch => ({ field, rank: LAST_RESORT / 2 });
  const isFlag = (value: string): boolean => yesOrNo(value) !== undefined;
  const isLineage = (value: string): boolean =>
    value.split(/\s+/).length <= 3 && lineageOf(value) !== undefined && !kindOfCategory(value);
  if (values.length === 0) return match;

  switch (match?.field) {
    case undefined:
      // "3.5, 5, 7"
      if (
        /^\d\d?([.,]\d+)?$/.test(header) &&
        headers.some((it) => matchHeader(it)?.field.startsWith("price_"))
      )
        return as("price_sized");
      return most((value) => /^(indica|sativa|hybrid)\b.{0,10}$/i.test(value)) ? as("lineage") : undefined;
    case "name":
      return /^strains?$/i.test(header) && most(isLineage) ? as("lineage") : match;
    case "description": {
      const isName =
        /^(product|item) desc/i.test(header) && values.every(({ length }) => length <= LONGEST_NAME);
      const hasName = headers.some((it) => matchHeader(it)?.field === "name" && !/strain|cultivar/i.test(it));
      return isName && !hasName ? { field: "name", rank: 0 } : match;
    }
    case "category":
      if (most((value) => /^(simple|variable|variation)\b/i.test(value))) return undefined;
      // Shopify's own taxonomy files flower under "Home & Garden > Plants".
      if (/^product category$/i.test(header) && some((value) => / & .* > /.test(value)))
        return as("category");
      return most(isLineage) && !some(kindOfCategory) ? as("lineage") : match;
    case "lineage":
      return some(isLineage) ? match : undefined;
    case "stock":
      if (most((value) => /^(g|gm|grams?|mg|oz|ounces?|ml|each|ea)$/i.test(value))) return as("size_unit");
      return some((value) => /\d/.test(value)) ? match : as("in_stock");
    case "in_stock":
      return some((value) => /^\d/.test(value) && !isFlag(value)) ? as("stock") : match;
    case "for_sale":
    case "not_for_sale":
      return some(isFlag) ? match : undefined;
    case "dispensary":
      return /^location/i.test(header) && most(isRoomName) ? as("room") : match;
    case "medical_price":
      return /price/i.test(header) || some((value) => /\d\d/.test(value)) ? match : undefined;
    case "sale_price":
      // "Special" may hold the names of offers.
      return (/price/i.test(header) ? some : most)((value) => /^\D{0,3}[\d.,\s]+(\$|usd|cad)?$/i.test(value))
        ? match
        : undefined;
    case "product_id":
      return values.every((value) => /^[1-9]\d{0,14}$/.test(value)) ? match : as("sku");
    case "sale_start":
    case "sale_end":
      // "Sale price from" may hold an amount.
      if (most((value) => /^\$?\d{1,3}([.,]\d\d)?%?$/.test(value))) return undefined;
      // With no sale price beside it, a "Start date" is of something else.
      return headers.some((it) => /^(sale|compare)_price/.test(matchHeader(it)?.field ?? ""))
        ? match
        : undefined;
    case "link":
      // "URL" beside a name is as often a picture or a lab report as a page.
      if (most((value) => /\.(jpe?g|png|webp|gif|avif)(\?|$)/i.test(value))) return as("photo");
      return most((value) => /\.pdf(\?|$)/i.test(value)) ? as("lab_report") : match;
    case "photo":
    case "lab_report":
      return some((value) => /https?:\/\//i.test(value)) ? match : undefined;
    case "size":
      // A web shop's weight is that of the parcel.
      if (/\(oz\)/i.test(header) && headers.some((it) => /^(published|length|shipping)\b/i.test(it)))
        return undefined;
      return /\((kg|lbs?)\)/i.test(header) ? undefined : match;
    default:
      return match;
  }
}
