import type { SheetField } from "../../../core/model/import-mapping.ts";
import type { SheetRow } from "./cells.ts";

/** What the variants of a product have in common. */
const SHARED: readonly SheetField[] = [
  "name",
  "brand",
  "category",
  "subtype",
  "lineage",
  "description",
  "photo",
  "thc",
  "total_thc",
  "cbd",
  "for_sale",
  "dispensary",
];

/**
 * Fills in what a row leaves to another: a web shop's variant to its parent, and a merged or untyped cell to
 * the row above. Returns the rows that sell something, which a parent or an extra picture does not.
 */
export function withInherited(rows: readonly SheetRow[]): SheetRow[] {
  const families = new Map<string, SheetRow>();
  for (const row of rows) {
    // Shopify repeats a handle on each variant; WooCommerce points at its parent's SKU or id.
    const names = row.text("parent") ? [row.text("parent")] : row.all("sku").map((cell) => cell.text);
    for (const name of names) if (!families.has(name)) families.set(name, row);
  }

  const categorised = rows.filter((row) => row.text("category")).length;
  const fillsDown = rows[0]?.text("category") !== "" && categorised * 2 <= rows.length;
  const unpriced = new Set<SheetRow>();
  for (const [index, row] of rows.entries()) {
    const above = rows[index - 1];
    const parent = row.text("parent");
    const head = families.get(parent.replace(/^id:/i, "")) ?? families.get(parent);
    if (parent && head && head !== row) {
      row.inherit(head, SHARED);
      for (const it of [head, row]) if (!it.text("price") && !it.text("sale_price")) unpriced.add(it);
    } else if (above?.source.sections === row.source.sections) {
      const isNextWeight = !row.text("name") && !row.text("sku") && !row.text("category") && row.text("size");
      if (isNextWeight) row.inherit(above, SHARED);
      else if (fillsDown) row.inherit(above, ["category"]);
    }
  }
  return rows.filter((row) => !unpriced.has(row));
}
