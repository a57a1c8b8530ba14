import { type Cents, percentOf } from "../model/money.ts";
import type { Special } from "../model/special.ts";
import { coversItem } from "./selectors.ts";
import type { Item } from "./types.ts";

export interface UnitSaving {
  special: Special;
  amount: Cents;
}

/** The product special that takes most off one unit. The menu and the bag both price through this. */
export function bestProductSpecial(item: Item, offered: readonly Special[]): UnitSaving | null {
  let best: UnitSaving | null = null;
  for (const special of offered) {
    if (!coversItem(special.rules, item)) continue;
    const amount = unitDiscount(special, item.price);
    // A target price that the item already beats is no offer at all; a special of $0 is there for its badge.
    if (amount === 0 && special.discount_target_price && special.discount_type === "target_price") continue;
    const wins = !best || amount > best.amount || (amount === best.amount && special.id < best.special.id);
    if (wins) best = { special, amount };
  }
  return best;
}

/** Never more than the price, and never a surcharge. */
function unitDiscount(special: Special, price: Cents): Cents {
  switch (special.discount_type) {
    case "percent":
      return percentOf(price, special.discount_percent ?? 0);
    case "dollar_amount":
      return Math.min(price, special.discount_dollar_amount ?? 0);
    case "target_price":
      return Math.max(0, price - (special.discount_target_price ?? price));
  }
}
