import type { OrderEdit } from "../contract/order-edit.ts";
import type { Reservation } from "../contract/reservations.ts";
import { type Dollars, formatMoney, toCents, toDollars } from "../model/money.ts";
import { t, translated } from "../words/t.ts";
import { sizeLabel } from "./size-label.ts";
import { dateAndHours } from "./time-labels.ts";

type Change = OrderEdit["lines"][number];

/** A sentence for each thing that an edit changed. The receipt, the mail and the console all say the same. */
export function describeEdit(edit: OrderEdit, zone: string): string[] {
  const { lines, slot, total, lost_specials, lost_rewards } = edit;
  return [
    ...lines.map(describeLine),
    ...(slot
      ? [t("Moved from {from} to {to}.", { from: slotWords(slot.from, zone), to: slotWords(slot.to, zone) })]
      : []),
    ...lost_specials.map((title) => t("The special “{title}” no longer applies.", { title })),
    ...lost_rewards.map((name) =>
      t("The reward “{name}” no longer fits, so its points go back.", { name: translated(name) }),
    ),
    total.from === total.to
      ? t("The total stays {amount}.", { amount: formatMoney(total.to) })
      : t("The total went from {from} to {to}.", {
          from: formatMoney(total.from),
          to: formatMoney(total.to),
        }),
  ];
}

function describeLine({ from, to, missing }: Change): string {
  const [before, after] = [from ? itemWords(from) : "", to ? itemWords(to) : ""];
  if (!from) return t("Added {after}.", { after });
  if (from.product_id === to?.product_id && from.price_id === to.price_id) {
    const counts = { after, count: from.count };
    return missing
      ? t("Now {after}, instead of {count}: the rest is out of stock.", counts)
      : t("Now {after}, instead of {count}.", counts);
  }
  if (!to)
    return missing
      ? t("Removed {name}, which is out of stock.", { name: before })
      : t("Removed {name}.", { name: before });
  return missing
    ? t("{after} replaces {before}, which is out of stock.", { after, before })
    : t("{after} replaces {before}.", { after, before });
}

function itemWords({ count, name, price_id, amount }: NonNullable<Change["from"]>): string {
  return `${count} × ${name}${price_id === "each" && !amount ? "" : ` (${sizeLabel(price_id, amount)})`}`;
}

function slotWords(slot: Reservation["slot"], zone: string): string {
  return dateAndHours(Date.parse(slot.from), Date.parse(slot.to), zone);
}

/** The part of a prepaid order's total that comes from the bank. */
export function bankShare({ amount, balance_due }: Pick<Reservation, "amount" | "balance_due">): Dollars {
  return toDollars(toCents(amount) - toCents(balance_due));
}

/** For the shopper of a prepaid order that now costs more than they agreed to. */
export function balanceWords(order: Pick<Reservation, "amount" | "balance_due">): string {
  const [bank = "", rest = ""] = [bankShare(order), order.balance_due].map((amount) => formatMoney(amount));
  return t(
    "Your bank is charged only the {bank} that you agreed to. The other {rest} is paid when you get your order.",
    { bank, rest },
  );
}
