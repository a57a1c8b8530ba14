import type { Brand } from "../../../core/contract/marketplace.ts";
import { slugify } from "../../../core/rules/slug.ts";
import { giveWay } from "../../give-way.ts";
import type { Assortment } from "./assortment.ts";

/** Each brand once, however its stores spell it, or only the one with this id. */
export async function brandsOn(assortments: readonly Assortment[], onlyId?: string): Promise<Brand[]> {
  const brands = new Map<string, Brand>();
  // A product's key names its brand, so one that was seen was counted.
  const seen = new Uint8Array(assortments[0]?.index.lexicon.keys.length ?? 0);
  for (const { inStock, index } of assortments) {
    for (const { brand, rows } of inStock.brands.values()) {
      if (onlyId !== undefined && brand.id !== onlyId) continue;
      const counted = brands.get(brand.id) ?? {
        ...brand,
        slug: slugify(brand.name) || "brand",
        product_count: 0,
        store_count: 0,
      };
      brands.set(brand.id, counted);
      counted.store_count++;
      for (const row of rows) {
        const key = index.columns.key[row] as number;
        if (!seen[key]) counted.product_count++;
        seen[key] = 1;
      }
    }
    await giveWay();
  }
  return [...brands.values()];
}
