import type { PublicSpecial } from "../../../core/contract/specials.ts";
import type { PublicStore } from "../../../core/contract/stores.ts";
import { shortMoney } from "../../../core/model/money.ts";
import type { DiscountAmounts } from "../../../core/model/special.ts";
import { formatDate, formatList, formatPercent } from "../../../core/words/formats.ts";
import { t, translated } from "../../../core/words/t.ts";
import { onlyWords } from "../../copy/labels.ts";
import { byRunsOfDays, timeWords } from "../store/hours-words.ts";

/** "20% off", "$5 off", "$20 each" or "free". */
export function savingWords(special: PublicSpecial, amounts: DiscountAmounts = special): string {
  if (special.discount_type === "dollar_amount")
    return t("{amount} off", { amount: shortMoney(amounts.discount_dollar_amount ?? 0) });
  if (special.discount_type === "target_price")
    return t("{amount} each", { amount: shortMoney(amounts.discount_target_price ?? 0) });
  return amounts.discount_percent === 100
    ? t("free")
    : t("{amount} off", { amount: formatPercent(amounts.discount_percent ?? 0) });
}

function dateWords(date: string, time: string | null): string {
  const day = formatDate(date, { month: "long", day: "numeric", timeZone: "UTC" });
  return time ? `${day}, ${timeWords(time)}` : day;
}

/** Empty for a special that is always on. */
export function whenWords({ schedule, status, ...dates }: PublicSpecial): string[] {
  const { start_date, start_time, end_date, end_time } = dates;
  const weekly = byRunsOfDays((wanted) =>
    formatList(
      schedule
        .filter(({ day }) => day === wanted)
        .map(({ from, to }) =>
          from || to ? `${timeWords(from ?? "00:00")} – ${timeWords(to ?? "00:00")}` : t("all day"),
        ),
    ),
  );
  return [
    status === "upcoming" && start_date ? t("From {date}", { date: dateWords(start_date, start_time) }) : "",
    ...weekly.map(([days, times]) => times && `${days}, ${times}`),
    end_date ? t("Ends {date}", { date: dateWords(end_date, end_time) }) : "",
  ].filter(Boolean);
}

/** What a shopper has to do, and gets for it. */
function offerWords(special: PublicSpecial): string[] {
  const { bulk_pricing, spending_threshold, cart_total, qualified_group, bundle } = special.conditions;
  const saving = savingWords(special);
  switch (special.special_type) {
    case "product":
      return special[`discount_${special.discount_type}`] ? [t("These products: {saving}", { saving })] : [];
    case "bundle":
      return bundle?.max_applications_per_cart
        ? [t("Limit {count} per order", { count: bundle.max_applications_per_cart })]
        : [];
    case "bulk_pricing":
      return (bulk_pricing?.tiers ?? []).map((tier) =>
        t("Buy {count} or more: {saving}", { count: tier.minimum_count, saving: savingWords(special, tier) }),
      );
    case "spending_threshold":
      return (spending_threshold?.tiers ?? []).map((tier) =>
        t("Spend {amount} on these products: {saving}", {
          amount: shortMoney(tier.minimum_spend),
          saving: savingWords(special, tier),
        }),
      );
    case "cart_total":
      return [
        cart_total?.threshold
          ? t("Orders of {amount} or more: {saving}", { amount: shortMoney(cart_total.threshold), saving })
          : t("Every order: {saving}", { saving }),
      ];
    case "qualified_group":
      return [
        t("Choose the {type} discount in your bag: {saving}", {
          type: translated(qualified_group?.type ?? ""),
          saving,
        }),
      ];
  }
}

export function conditionWords(store: PublicStore, special: PublicSpecial): string[] {
  return [
    ...offerWords(special),
    ...whenWords(special),
    onlyWords(store, special.reservation_modes),
    special.stacking_setting === "no" ? t("Can’t be combined with other offers") : "",
  ].filter(Boolean);
}
