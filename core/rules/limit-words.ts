import type { LimitUnit } from "../model/cart-limit.ts";
import { formatMeasure } from "../words/formats.ts";
import { t, translated } from "../words/t.ts";
import type { LimitUsage } from "./cart-limits.ts";

/** "28g", "12 fl oz", or a bare count. */
export function amountLabel(value: number, unit: LimitUnit): string {
  const amount = formatMeasure(value);
  if (unit === "each") return amount;
  return unit === "fl_oz" ? t("{amount} fl oz", { amount }) : t("{amount}{unit}", { amount, unit });
}

export function windowLabel(days: number | null): string {
  if (days === null) return t("per order");
  return t("{days, plural, one {per day} other {per # days}}", { days });
}

/** "28g per day" */
export function limitLabel({
  limit_value,
  limit_unit,
  window_days,
}: Pick<LimitUsage, "limit_value" | "limit_unit" | "window_days">): string {
  return `${amountLabel(limit_value, limit_unit)} ${windowLabel(window_days)}`;
}

/** True of a broken limit that is reached but not passed, and so allows nothing beside it. */
export function isOnlyReached(usage: LimitUsage): boolean {
  return (
    usage.normalized_total === 0 ||
    usage.normalized_total + usage.normalized_earlier < usage.normalized_limit + 0.001
  );
}

/** Why the bag is refused, for its shopper. */
export function limitMessage(storeName: string, usage: LimitUsage): string {
  const { limit_unit: unit, earlier_total: earlier } = usage;
  const named = {
    store: storeName,
    group: translated(usage.product_group_name),
    amount: amountLabel(usage.limit_unit_total, unit),
    limit: limitLabel(earlier === 0 && !isOnlyReached(usage) ? { ...usage, window_days: null } : usage),
  };
  if (isOnlyReached(usage))
    return t("With the full {limit} of {group} products, {store} cannot sell you other cannabis.", named);
  if (earlier === 0)
    return t("Your bag has {amount} of {group} products, but {store} only allows {limit}.", named);
  const left = Number((usage.limit_value - earlier).toFixed(2));
  return left > 0
    ? t(
        "Your bag has {amount} of {group} products, but {store} only allows {limit}, and your earlier orders leave {left}.",
        { ...named, left: amountLabel(left, unit) },
      )
    : t(
        "Your bag has {amount} of {group} products, but {store} only allows {limit}, and your earlier orders leave none.",
        named,
      );
}
