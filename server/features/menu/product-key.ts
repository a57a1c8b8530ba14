import { createHash } from "node:crypto";
import type { Product } from "../../../core/model/product.ts";

/** Stores differ in case, accents, spacing and punctuation. The point in "0.5g" is kept. */
export function comparable(text: string | null): string {
  return (text ?? "")
    .normalize("NFKD")
    .toLowerCase()
    .replaceAll("&", "and")
    .replace(/[^\p{L}\p{N}.]|\.(?!\d)/gu, "");
}

/** Product ids are each store's own, so the same kind, name and pack size make the same product. */
export function productKey({ kind, name, amount }: Product): string {
  const digest = createHash("sha256")
    .update([kind, comparable(name), comparable(amount)].join())
    .digest("hex");
  return digest.slice(0, 12);
}
