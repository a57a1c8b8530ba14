import type { Cart } from "../../../core/contract/cart-shapes.ts";
import { goneWords, shortageWords } from "../../../core/rules/shortage.ts";
import { formatList } from "../../../core/words/formats.ts";
import { t } from "../../../core/words/t.ts";
import { cashBackName } from "../../state/page.ts";
import { pointsLabel } from "../rewards/words.ts";

export interface BagAlert {
  title: string;
  messages: string[];
  action: string;
}

/** The brand specials that the bag earns cash back from. */
export function cashBackIds(cart: Cart): number[] {
  return [...new Set(cart.products.flatMap((line) => line.brand_special_id ?? []))];
}

function cashBackNews(before: number[], now: number[]): string {
  const name = cashBackName();
  if (now.length === 0) return t("Your bag is no longer eligible for {name}.", { name });
  const gained = now.filter((id) => !before.includes(id)).length;
  if (gained === 0 || before.some((id) => !now.includes(id)))
    return t("Your {name} rewards have been updated.", { name });
  return t(
    "You are now eligible for {gained, plural, one {a new {name} reward} other {new {name} rewards}}.",
    { gained, name },
  );
}

/** What changed without the shopper's doing; null if nothing did. `seenCashBack` is what they last saw. */
export function bagAlert(cart: Cart, seenCashBack: number[]): BagAlert | null {
  const store = cart.store.name;
  const short = cart.unavailable_products.filter((it) => it.available_count > 0);
  const gone = cart.unavailable_products.filter((it) => it.available_count === 0);
  const isGone = (line: Cart["products"][number]): boolean =>
    gone.some((it) => it.product_id === line.id && it.price_id === line.price_id);
  if (gone.length > 0 && short.length === 0 && cart.products.every(isGone)) {
    const message = t(
      "All of your selected products have sold out or are no longer available at {store}. Please start a new bag.",
      { store },
    );
    return { title: t("Your bag has changed"), messages: [message], action: t("OK") };
  }

  const names = [...new Set(gone.map((it) => it.name))];
  const rewards = cart.removed_crm_redemptions.map(
    (it) => `${it.reward_name} (${pointsLabel(it.point_value)})`,
  );
  const messages = [
    names.length > 0 && goneWords(store, names),
    ...short.map(({ name, available_count: available, capped_by_mode: cappedByMode }) =>
      shortageWords(store, cart.reservation_mode, { name, available, cappedByMode }),
    ),
    cart.special_has_changed && t("Specials applied to one or more of your selected products have changed."),
    rewards.length > 0 &&
      t("The following rewards have been removed from your bag: {list}.", { list: formatList(rewards) }),
    cart.brand_special_has_changed &&
      `${cashBackNews(seenCashBack, cashBackIds(cart))} ${t("View your bag for more information.")}`,
  ].filter((message) => message !== false);
  if (messages.length === 0) return null;
  return cart.unavailable_products.length > 0
    ? {
        title: t("Your bag has changed"),
        messages,
        action: short.length > 0 ? t("Keep what is left") : t("Remove unavailable items"),
      }
    : { title: t("Bag updated"), messages, action: t("Got it!") };
}
