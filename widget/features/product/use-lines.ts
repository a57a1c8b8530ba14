import { useStore } from "@nanostores/react";
import { useSyncExternalStore } from "react";
import type { ProductSummary } from "../../../core/contract/product-shapes.ts";
import { sum } from "../../../core/model/money.ts";
import { isAdoptingRow } from "../../dom/late-rows.tsx";
import { $counts, type LineChange } from "../../state/bag-counts.ts";

type Listed = Pick<ProductSummary, "id" | "store_id">;

/** The product's lines in the bag, one for each weight. */
export function linesOf(product: Listed, counts: LineChange[] = $counts.get()): LineChange[] {
  return counts.filter((line) => line.storeId === product.store_id && line.productId === product.id);
}

export function useLinesOf(product: Listed): LineChange[] {
  return linesOf(product, useStore($counts));
}

/** Redraws only when this product's count changes, since a menu has a hundred cards. */
export function useCountOf(product: Listed): number {
  const count = (): number => (isAdoptingRow() ? 0 : sum(linesOf(product).map((line) => line.count)));
  return useSyncExternalStore($counts.listen, count, count);
}
