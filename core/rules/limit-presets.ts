import type { CartLimitPolicy, CartLimitRule, LimitUnit } from "../model/cart-limit.ts";
import type { Kind } from "../model/kinds.ts";

/** A starting point for a store's limits. Laws change, so the operator must confirm it. */
export interface LimitPreset {
  /** A state's code, or "Canada". */
  place: string;
  name: string;
  summary: string;
  source: string;
  policy: CartLimitPolicy;
}

type CoveredType = CartLimitRule["product_types"][number];

const OUNCE_IN_GRAMS = 28.3495;

function type(
  kind: Kind,
  subtype: string | null = null,
  perGram: CoveredType["per_gram"] = null,
): CoveredType {
  return { product_type: kind, product_subtype: subtype, per_gram: perGram };
}

function counting(
  value: number,
  unit: LimitUnit,
  kinds: Kind[],
  subtype: string | null = null,
): CoveredType[] {
  return kinds.map((kind) => type(kind, subtype, { value, unit }));
}

export function productRule(group: string, value: number, unit: LimitUnit, kinds: Kind[]): CartLimitRule {
  return {
    id: null,
    rule_type: "product",
    limit_value: value,
    limit_unit: unit,
    product_group_name: group,
    product_types: kinds.map((kind) => type(kind)),
  };
}

function pool(value: number, unit: LimitUnit, types: CoveredType[]): CartLimitRule {
  const dried = productRule("flower-equivalent", value, unit, ["flower", "pre-roll"]);
  return { ...dried, rule_type: "equivalency", product_types: [...dried.product_types, ...types] };
}

function adultUse(...rules: CartLimitRule[]): CartLimitPolicy {
  return { id: null, name: "Adult use", cart_limit_rules: rules };
}

export const LIMIT_PRESETS: LimitPreset[] = [
  {
    place: "CA",
    name: "California",
    summary: "28.5 g of flower, 8 g of concentrate including that inside products, and 6 plants",
    source: "4 CCR 15409",
    policy: adultUse(
      productRule("Flower", 28.5, "g", ["flower", "pre-roll"]),
      productRule("Concentrate", 8, "g", ["extract", "vape", "edible", "tincture", "topical"]),
      {
        ...productRule("Plant", 6, "each", []),
        product_types: ["clone", "seedling", "plant"].map((subtype) => type("grow", subtype)),
      },
    ),
  },
  {
    place: "CO",
    name: "Colorado",
    summary: "1 oz of flower, 8 g of concentrate or 800 mg of THC, in any mix",
    source: "Retail rule R 402 of 2016",
    policy: adultUse(
      pool(1, "oz", [
        ...counting(8 / OUNCE_IN_GRAMS, "g", ["extract", "vape"]),
        ...counting(800 / OUNCE_IN_GRAMS, "mg", ["edible", "tincture"]),
      ]),
    ),
  },
  {
    place: "MI",
    name: "Michigan",
    summary: "2.5 oz, of which at most 15 g is concentrate",
    source: "MCL 333.27955",
    policy: adultUse(
      productRule("Cannabis", 2.5, "oz", ["flower", "pre-roll", "extract", "vape", "edible", "tincture"]),
      productRule("Concentrate", 15, "g", ["extract", "vape"]),
    ),
  },
  {
    place: "Canada",
    name: "Canada",
    summary:
      "30 g dried, where 1 g equals 15 g solid, 70 g liquid, 570 g of beverage or 0.25 g of concentrate",
    source: "Cannabis Act, Schedule 3, as it read from 2022 to 2024",
    policy: adultUse(
      pool(30, "g", [
        ...counting(0.25, "g", ["extract", "vape"]),
        ...counting(15, "g", ["edible", "topical"]),
        // Liquids are labelled by volume, and a millilitre is taken as a gram.
        ...counting(70, "ml", ["tincture"]),
        ...["drink", "beverage"].flatMap((subtype) => counting(570, "ml", ["edible"], subtype)),
        // A seed counts as a gram, but only the product's own equivalency says how many a pack holds.
        type("grow", "seed"),
      ]),
    ),
  },
];
