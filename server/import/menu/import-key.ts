import type { ProductDetails } from "../../../core/model/product.ts";
import { WEIGHT_TIERS, type Weight } from "../../../core/model/weights.ts";
import { gramsIn } from "./names.ts";

/**
 * Finds a product that has no id again. Keys are stored, so a change here would duplicate every such
 * product at a shop's next import.
 */
export function importKey(details: ProductDetails, weights: readonly Weight[]): string {
  const { kind, brand, name, root_subtype, amount } = details;
  // A 10-pack and a 20-pack are two products; "3.5g" and "7g" are two weights of one.
  const grams = gramsIn(amount);
  const isJustTheWeight = grams !== null && weights.some((weight) => WEIGHT_TIERS[weight].grams === grams);
  const size = isJustTheWeight ? null : amount?.replace(/\s/g, "");
  const parts = [kind, brand, name, root_subtype, size].map((part) =>
    (part ?? "").normalize("NFKC").toLowerCase().replace(/\s+/g, " "),
  );
  return JSON.stringify(parts);
}
