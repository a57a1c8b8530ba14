import { SHEET_FIELDS, type SheetField } from "../../../core/model/import-mapping.ts";
import type { SheetRow } from "./cells.ts";

/** What the variants of a product have in common. */
const SHARED: readonly SheetField[] = [
  "name",
  "brand",
  "category",
  "subtype",
  "lineage",
  "description",
  "translated_name",
  "translated_description",
  "photo",
  "thc",
  "total_thc",
  "cbd",
  "for_sale",
  "dispensary",
];

const PRICES = SHEET_FIELDS.filter((field) => field.includes("price"));
const MOST_PICTURES = 50;

/**
 * Fills in what a row leaves to another: a web shop's variant to its parent, and a merged or untyped cell to
 * the row above. Returns the rows of a menu that only lend to others: parents and extra pictures.
 */
export function withInherited(rows: readonly SheetRow[], isMenu: boolean): Set<SheetRow> {
  const families = new Map<string, SheetRow>();
  for (const row of rows) {
    // Shopify repeats a handle on each variant; WooCommerce points at its parent's SKU or id.
    const names = row.text("parent") ? [row.text("parent")] : row.all("sku").map((cell) => cell.text);
    for (const name of names) if (!families.has(name)) families.set(name, row);
  }

  const categorised = rows.filter((row) => row.text("category")).length;
  const fillsDown = rows[0]?.text("category") !== "" && categorised * 2 <= rows.length;
  const lenders = new Set<SheetRow>();
  const states = (row: SheetRow, fields: readonly SheetField[]): boolean =>
    fields.some((field) => row.text(field));
  for (const [index, row] of rows.entries()) {
    const above = rows[index - 1];
    const parent = row.text("parent");
    const head = families.get(parent.replace(/^id:/i, "")) ?? families.get(parent);
    if (parent && head && head !== row) {
      row.inherit(head, SHARED);
      if (!isMenu) continue;
      if (!states(head, PRICES)) lenders.add(head);
      if (states(row, PRICES) || states(row, ["sku", "option", "size"])) continue;
      lenders.add(row);
      if (head.all("photo").length < MOST_PICTURES)
        head.set("photo", [...head.all("photo"), ...row.all("photo")]);
    } else if (above?.source.sections === row.source.sections) {
      const isNextWeight = !row.text("name") && !row.text("sku") && !row.text("category") && row.text("size");
      if (isNextWeight) row.inherit(above, SHARED);
      else if (fillsDown) row.inherit(above, ["category"]);
    }
  }
  return lenders;
}
