import { useStore } from "@nanostores/react";
import type { ProductSummary } from "../../../core/contract/product-shapes.ts";
import { $counts, type LineChange } from "../../state/bag-counts.ts";

/** The product's lines in the bag, one for each weight. */
export function linesOf(product: ProductSummary, counts: LineChange[] = $counts.get()): LineChange[] {
  return counts.filter((line) => line.storeId === product.store_id && line.productId === product.id);
}

export function useLinesOf(product: ProductSummary): LineChange[] {
  return linesOf(product, useStore($counts));
}
