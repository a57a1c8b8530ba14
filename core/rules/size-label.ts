import { WEIGHT_TIERS, type Weight } from "../model/weights.ts";
import { formatMeasure } from "../words/formats.ts";
import { t } from "../words/t.ts";

/** What the shopper gets. A price tier is not always the true size: 4.2 g may be sold as two grams. */
export function sizeLabel(weight: Weight, amount: string | null): string {
  const { label, grams } = WEIGHT_TIERS[weight];
  if (grams === null) return amount || t("Each");
  const stated = Number(/^([\d.]+) ?g$/i.exec(amount ?? "")?.[1]);
  // An amount that is itself a tier's weight describes that tier, and says nothing of the others.
  const isOwnSize = stated > 0 && !Object.values(WEIGHT_TIERS).some((tier) => tier.grams === stated);
  return isOwnSize ? `${formatMeasure(stated)} G` : label;
}
