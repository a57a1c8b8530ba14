import { WEIGHT_TIERS, type Weight } from "../../core/model/weights.ts";
import { sizeLabel } from "./labels.ts";
import { countOf } from "./messages.ts";

/** "2 × 1/8 OZ", or "2 items" of something that has no size. */
export function countOfSize(count: number, weight: Weight, amount: string | null): string {
  const size = sizeLabel(weight, amount);
  return size === WEIGHT_TIERS.each.label ? countOf(count, "item") : `${count} × ${size}`;
}
