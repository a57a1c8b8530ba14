import type { Weight } from "../../core/model/weights.ts";
import { t } from "../../core/words/t.ts";
import { sizeLabel } from "./labels.ts";

/** "2 × 1/8 OZ", or "2 items" of something that has no size. */
export function countOfSize(count: number, weight: Weight, amount: string | null): string {
  const size = sizeLabel(weight, amount);
  return size === sizeLabel("each", null)
    ? t("{count, plural, one {# item} other {# items}}", { count })
    : `${count} × ${size}`;
}
