import type { BrandSpecialTerms } from "../../../core/model/cash-back.ts";
import { shortMoney, toDollars } from "../../../core/model/money.ts";
import type { Store } from "../../../core/model/store.ts";
import type { Instant } from "../../../core/model/time.ts";
import { wallClock } from "../../../core/pricing/schedule.ts";
import type { BrandSpecial } from "../../../core/pricing/types.ts";
import { reachesBanks } from "../../../core/rules/bank-pay.ts";
import { formatPercent } from "../../../core/words/formats.ts";
import { t } from "../../../core/words/t.ts";
import { storedBrandSpecial } from "../../db/stored/settings.ts";
import type { Db } from "../../db/tables.ts";

export type BrandSpecialRecord = BrandSpecialTerms & { id: number };

export function brandSpecialOf({ id, details }: { id: number; details: string }): BrandSpecialRecord {
  return { id, ...storedBrandSpecial.readShared(details) };
}

/** The specials that are switched on for a store, whatever their dates. None without a provider to pay them. */
export async function loadBrandSpecials(db: Db, store: Store): Promise<BrandSpecialRecord[]> {
  if (!reachesBanks(store)) return [];
  const rows = await db
    .selectFrom("cash_back_offers")
    .selectAll()
    .where((row) => row.exists(db.selectFrom("bank_provider").select("id")))
    .orderBy("id")
    .execute();
  return rows
    .map(brandSpecialOf)
    .filter(({ enabled, store_ids }) => enabled && (store_ids.length === 0 || store_ids.includes(store.id)));
}

/** Those that run on the store's today, as pricing takes them. */
export function runningBrandSpecials(
  specials: BrandSpecialRecord[],
  store: Store,
  now: Instant,
): BrandSpecial[] {
  if (specials.length === 0) return [];
  const { date } = wallClock(now, store.time_zone_identifier);
  return specials
    .filter(({ start_date, end_date }) => (start_date ?? date) <= date && date <= (end_date ?? date))
    .map(({ brand, kinds, weights, ...special }) => ({
      ...special,
      discount_target_price: null,
      rules: {
        includes: [{ brands: [brand], kinds, weights, product_ids: [], root_subtypes: [] }],
        excludes: [],
      },
    }));
}

/** "20% back" or "$5 back". */
export function cashBackLabel({
  discount_type,
  discount_percent,
  discount_dollar_amount,
}: BrandSpecial): string {
  const amount =
    discount_type === "percent"
      ? formatPercent(discount_percent ?? 0)
      : shortMoney(toDollars(discount_dollar_amount ?? 0));
  return t("{amount} back", { amount });
}
