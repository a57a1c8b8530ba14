import type { Tax } from "../model/tax.ts";
import type { TaxLine } from "../pricing/types.ts";
import { t, translated } from "../words/t.ts";

/** A tax's row on a bag, receipt, ticket or mail. */
export function taxLabel({ name, included, estimated }: Omit<TaxLine, "amount">): string {
  const notes = [included && t("included"), estimated && t("estimated")].filter(Boolean);
  return notes.length > 0 ? `${translated(name)} (${notes.join(", ")})` : translated(name);
}

export function rateLabel({ rate, per_mg_thc }: Tax): string {
  return [(rate > 0 || !per_mg_thc) && `${rate}%`, per_mg_thc && `$${per_mg_thc} per mg of THC`]
    .filter(Boolean)
    .join(" plus ");
}
