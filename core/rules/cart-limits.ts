import type { CartLimitRule, LimitUnit } from "../model/cart-limit.ts";
import type { Store } from "../model/store.ts";
import type { Weight } from "../model/weights.ts";
import { amountTowards, type LimitedProduct, UNITS } from "./limit-amounts.ts";

type LimitingStore = Pick<Store, "name" | "cart_limit_policy">;

export interface LimitLine {
  product: LimitedProduct;
  weight: Weight;
  count: number;
}

/** How much of one rule's allowance a bag takes. */
export interface LimitUsage {
  /** The rule's place in the store's policy. */
  rule: number;
  product_group_name: string;
  limit_value: number;
  limit_unit: LimitUnit;
  limit_unit_total: number;
  /** In `limit_unit`, never below zero. */
  remaining: number;
  /** In milligrams, millilitres or items. */
  normalized_limit: number;
  normalized_total: number;
  over: boolean;
}

export interface LimitReport {
  over: boolean;
  storeName: string;
  overReports: LimitUsage[];
  /** Every rule, equivalency rules first. */
  usage: LimitUsage[];
  /** Names of products that a rule covers but whose amount nobody recorded. Staff must check these. */
  unknown_products: string[];
}

/** Sums of fractions must not tip a bag that is exactly at the limit over it. */
const TOLERANCE = 1e-6;

export function limitReport(store: LimitingStore, lines: readonly LimitLine[]): LimitReport {
  const unknown = new Set<string>();
  const usage = orderedRules(store).map(([index, rule]) => {
    let total = 0;
    for (const { product, weight, count } of lines) {
      const amount = amountTowards(rule, product, weight);
      if (amount === null) unknown.add(product.name);
      else total += amount * count;
    }
    return usageOf(index, rule, total);
  });
  const overReports = usage.filter((it) => it.over);
  return {
    over: overReports.length > 0,
    storeName: store.name,
    overReports,
    usage,
    unknown_products: [...unknown],
  };
}

function orderedRules(store: LimitingStore): [number, CartLimitRule][] {
  const isProductRule = ([, rule]: [number, CartLimitRule]): number => Number(rule.rule_type === "product");
  return [...(store.cart_limit_policy?.cart_limit_rules ?? []).entries()].sort(
    (a, b) => isProductRule(a) - isProductRule(b),
  );
}

function usageOf(index: number, rule: CartLimitRule, total: number): LimitUsage {
  const { limit_value, limit_unit } = rule;
  const { size } = UNITS[limit_unit];
  const limit = limit_value * size;
  const kinds = [...new Set(rule.product_types.map((type) => type.product_type))];
  return {
    rule: index,
    product_group_name:
      rule.product_group_name ?? (rule.rule_type === "product" ? kinds.join(", ") : "cannabis"),
    limit_value,
    limit_unit,
    // Rounded against the shopper, so that a bag over its limit never reads as equal to it.
    limit_unit_total: Math.max(0, Math.ceil(((total - TOLERANCE) / size) * 100) / 100),
    remaining: Math.max(0, Math.floor(((limit - total + TOLERANCE) / size) * 100) / 100),
    normalized_limit: limit,
    normalized_total: total,
    over: total > limit + TOLERANCE,
  };
}

/** How many more of one weight fit beside what `usage` counts, and the rule that allows no more than that. */
export function roomFor(
  store: LimitingStore,
  usage: readonly LimitUsage[],
  product: LimitedProduct,
  weight: Weight,
): { units: number; limit: LimitUsage | null } {
  let room: ReturnType<typeof roomFor> = { units: Infinity, limit: null };
  for (const [index, rule] of orderedRules(store)) {
    const amount = amountTowards(rule, product, weight);
    if (!amount) continue;
    const limit = usageOf(index, rule, usage.find((it) => it.rule === index)?.normalized_total ?? 0);
    const units = Math.max(
      0,
      Math.floor((limit.normalized_limit - limit.normalized_total + TOLERANCE) / amount),
    );
    if (units < room.units) room = { units, limit };
  }
  return room;
}

/** "28g", "12 fl oz", or a bare count. */
export function amountLabel(value: number, unit: LimitUnit): string {
  if (unit === "each") return `${value}`;
  return unit === "fl_oz" ? `${value} fl oz` : `${value}${unit}`;
}

export function limitMessage(storeName: string, usage: LimitUsage): string {
  const total = amountLabel(usage.limit_unit_total, usage.limit_unit);
  const limit = amountLabel(usage.limit_value, usage.limit_unit);
  return `Your bag has ${total} of ${usage.product_group_name} products, but ${storeName} only allows ${limit} per order.`;
}
