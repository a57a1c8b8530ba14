import type { CartLimitRule, LimitUnit } from "../model/cart-limit.ts";
import type { Kind } from "../model/kinds.ts";
import type { Offer, ProductDetails } from "../model/product.ts";
import { WEIGHT_TIERS, WEIGHTS, type Weight } from "../model/weights.ts";

/** What the limits read of a product: the server's own record, or the menu's answer. */
export type LimitedProduct = Pick<ProductDetails, "name" | "kind" | "root_subtype" | "amount" | "dosage"> &
  Partial<Pick<ProductDetails, "net_weight_grams" | "quantity_value" | "quantity_units">> & {
    inventories?: readonly { price_id: Weight; equivalency: number | null; bulk: boolean }[];
    offers?: readonly Pick<Offer, "weight">[];
  };

type Measure = "weight" | "volume" | "dose" | "count";

/** Each unit in its measure's base: milligrams, millilitres or items. */
export const UNITS: Record<LimitUnit, { measure: Measure; size: number }> = {
  g: { measure: "weight", size: 1000 },
  oz: { measure: "weight", size: 28_349.5 },
  ml: { measure: "volume", size: 1 },
  fl_oz: { measure: "volume", size: 29.5735 },
  mg: { measure: "dose", size: 1 },
  each: { measure: "count", size: 1 },
};

const DRIED: readonly Kind[] = ["flower", "pre-roll"];
const ALL_CANNABIS: readonly Kind[] = [...DRIED, "extract", "vape"];
const INFUSED: readonly Kind[] = ["edible", "tincture", "topical"];

type CoveredType = CartLimitRule["product_types"][number];

/** What one unit counts towards a rule, in the base of the rule's unit: 0 if not covered, null if unknown. */
export function amountTowards(rule: CartLimitRule, product: LimitedProduct, weight: Weight): number | null {
  const type = coveredType(rule, product);
  const isEquivalency = rule.rule_type === "equivalency";
  if (!type && !(isEquivalency && rule.product_types.length === 0 && isCannabis(product, weight))) return 0;
  if (isEquivalency) {
    const grams = equivalentGrams(type, product, weight);
    return grams && grams * UNITS.g.size;
  }
  const { measure } = UNITS[rule.limit_unit];
  // Weighed against flower or concentrate, a soda counts for the THC in it and not for the soda.
  const weighsCannabis =
    measure === "weight" &&
    rule.product_types.some(({ product_type }) => ALL_CANNABIS.includes(product_type));
  return measured(weighsCannabis && INFUSED.includes(product.kind) ? "dose" : measure, product, weight);
}

/** The entry for the product's subtype, or else for its whole kind. */
function coveredType(
  { product_types }: CartLimitRule,
  { kind, root_subtype }: LimitedProduct,
): CoveredType | undefined {
  const ofKind = product_types.filter((type) => type.product_type === kind);
  const spelling = (subtype: string | null): string =>
    (subtype ?? "").toLowerCase().replace(/[^a-z0-9]|s$/g, "");
  return (
    ofKind.find((type) => spelling(type.product_subtype) === spelling(root_subtype)) ??
    ofKind.find((type) => !type.product_subtype)
  );
}

function isCannabis(product: LimitedProduct, weight: Weight): boolean {
  return (
    [...ALL_CANNABIS, ...INFUSED].includes(product.kind) || Boolean(inventory(product, weight)?.equivalency)
  );
}

function inventory(
  product: LimitedProduct,
  weight: Weight,
): { equivalency: number | null; bulk: boolean } | undefined {
  return product.inventories?.find((entry) => entry.price_id === weight);
}

function equivalentGrams(
  type: CoveredType | undefined,
  product: LimitedProduct,
  weight: Weight,
): number | null {
  const stated = inventory(product, weight);
  if (stated?.equivalency && !stated.bulk) return stated.equivalency;
  const { value, unit } = type?.per_gram ?? { value: 1, unit: "g" };
  if (!type?.per_gram && !stated?.bulk && !DRIED.includes(product.kind)) return null;
  const amount = measured(UNITS[unit].measure, product, weight);
  return amount && amount / (value * UNITS[unit].size);
}

function measured(measure: Measure, product: LimitedProduct, weight: Weight): number | null {
  switch (measure) {
    case "count":
      return 1;
    case "dose":
      return product.dosage || statedAmount("dose", product);
    case "volume":
      return statedAmount("volume", product);
    case "weight":
      return weightOf(product, weight);
  }
}

/** A tier is its nominal weight, unless the product's stated weight is the true size of that tier. */
function weightOf(product: LimitedProduct, weight: Weight): number | null {
  const stated = (product.net_weight_grams ?? 0) * UNITS.g.size || statedAmount("weight", product);
  const nominal = (tier: Weight): number => (WEIGHT_TIERS[tier].grams ?? 0) * UNITS.g.size;
  if (weight === "each" || stated === null) return nominal(weight) || stated;
  if (inventory(product, weight)?.bulk) return nominal(weight);
  // One stated weight cannot describe several tiers, so it goes to the nearest.
  const gap = (tier: Weight): number => Math.abs(Math.log(nominal(tier) / stated));
  const hasNearer = WEIGHTS.some((tier) => isSoldAs(product, tier) && gap(tier) < gap(weight));
  return hasNearer ? nominal(weight) : stated;
}

function isSoldAs(product: LimitedProduct, tier: Weight): boolean {
  return product.offers?.some((offer) => offer.weight === tier) ?? `max_cart_quantity_${tier}` in product;
}

/** From the quantity fields, or else from a size written as "4.2g" or "12 fl oz". */
function statedAmount(
  measure: Measure,
  { quantity_value, quantity_units, amount }: LimitedProduct,
): number | null {
  const [, value, unit] = /^(\d*\.?\d+) ?(g|mg|ml|oz|fl oz)$/.exec(amount?.toLowerCase() ?? "") ?? [];
  const sizes = [
    { value: quantity_value, unit: quantity_units },
    { value: Number(value), unit: unit?.replace(" ", "_") as LimitUnit | undefined },
  ];
  const size = sizes.find((it) => it.value && it.unit && UNITS[it.unit].measure === measure);
  return size?.value && size.unit ? size.value * UNITS[size.unit].size : null;
}
