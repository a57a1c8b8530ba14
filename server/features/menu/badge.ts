import { type Cents, shortMoney, toDollars } from "../../../core/model/money.ts";
import type { Special, SpecialType } from "../../../core/model/special.ts";
import { formatPercent } from "../../../core/words/formats.ts";
import { t } from "../../../core/words/t.ts";

const BADGES: Record<SpecialType, (special: Special) => string | null> = {
  product: amountText,
  bundle: () => "BUNDLE",
  bulk_pricing: ({ conditions }) => {
    const counts = conditions.bulk_pricing?.tiers.map((tier) => tier.minimum_count) ?? [];
    return counts.length > 0 ? t("BUY {count}+", { count: Math.min(...counts) }) : null;
  },
  qualified_group: amountText,
  cart_total: amountText,
  spending_threshold: () => null,
};

/** "25% OFF", "$5 OFF", "$20", "BUNDLE" or "BUY 3+"; null for a special that has no one amount to show. */
export function badgeText(special: Special): string | null {
  return BADGES[special.special_type](special);
}

function amountText(special: Special): string | null {
  switch (special.discount_type) {
    case "percent":
      return special.discount_percent
        ? t("{amount} OFF", { amount: formatPercent(special.discount_percent) })
        : null;
    case "dollar_amount":
      return special.discount_dollar_amount ? centsOffText(special.discount_dollar_amount) : null;
    case "target_price":
      return special.discount_target_price ? dollars(special.discount_target_price) : null;
  }
}

export function centsOffText(cents: Cents): string {
  return t("{amount} OFF", { amount: dollars(cents) });
}

function dollars(cents: Cents): string {
  return shortMoney(toDollars(cents));
}
