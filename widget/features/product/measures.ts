import type { MenuProduct } from "../../../core/contract/product-shapes.ts";
import type { Kind } from "../../../core/model/kinds.ts";
import { type Dollars, toCents, toDollars } from "../../../core/model/money.ts";
import { WEIGHT_TIERS, type Weight } from "../../../core/model/weights.ts";
import { isTerpeneName } from "../../../core/rules/terpenes.ts";
import { sizeLabel } from "../../copy/labels.ts";

/** The weight of anything else is mostly not cannabis. */
const PRICED_BY_THE_GRAM: Kind[] = ["flower", "pre-roll", "vape", "extract"];

export type LabResult = MenuProduct["lab_results"][number]["lab_results"][number];

function gramsOf(product: MenuProduct, weight: Weight): number | null {
  const tier = WEIGHT_TIERS[weight];
  if (tier.grams === null) return product.net_weight_grams;
  const label = sizeLabel(weight, product.amount);
  return label === tier.label ? tier.grams : Number.parseFloat(product.amount ?? "");
}

/** At today's price and the true size. */
export function pricePerGram(product: MenuProduct, weight: Weight): Dollars | null {
  const price = product[`discounted_price_${weight}`] ?? product[`price_${weight}`];
  const grams = gramsOf(product, weight);
  if (!price || !grams || !PRICED_BY_THE_GRAM.includes(product.kind)) return null;
  return toDollars(Math.round(toCents(price) / grams));
}

/** The product with the potency of the batch that this weight is packed from. */
export function atWeight(product: MenuProduct, weight: Weight | undefined): MenuProduct {
  const batch = product.inventory_potencies.find((it) => it.price_id === weight);
  if (!batch || !PRICED_BY_THE_GRAM.includes(product.kind)) return product;
  return {
    ...product,
    percent_thc: batch.thc ?? product.percent_thc,
    percent_cbd: batch.cbd ?? product.percent_cbd,
    percent_tac: batch.tac ?? product.percent_tac,
  };
}

/** The weight's own sheet, or else the first. `terpenes` are the most plentiful first. */
export function labSheet(
  product: MenuProduct,
  weight: Weight | undefined,
): { weight: Weight | undefined; terpenes: LabResult[]; others: LabResult[] } {
  const sheets = product.lab_results.filter((it) => it.lab_results.length > 0);
  const sheet = sheets.find((it) => it.price_id === weight) ?? sheets[0];
  const found = sheet?.lab_results.filter((result) => result.value > 0) ?? [];
  const isTerpene = ({ compound_name }: LabResult): boolean =>
    product.terpenes.includes(compound_name) || isTerpeneName(compound_name);
  return {
    weight: sheet?.price_id,
    terpenes: found.filter(isTerpene).sort((a, b) => b.value - a.value),
    others: found.filter((result) => !isTerpene(result)),
  };
}
