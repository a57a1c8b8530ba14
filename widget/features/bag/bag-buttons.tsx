import { useStore } from "@nanostores/react";
import type { ReactElement } from "react";
import { formatMoney, sum } from "../../../core/model/money.ts";
import { t } from "../../../core/words/t.ts";
import { $keptCart } from "../../state/bag.ts";
import { $counts, $unanswered } from "../../state/bag-counts.ts";
import { openBagPanelFirst } from "../../state/dialogs.ts";
import { $route } from "../../state/route.ts";
import { Icon } from "../../ui/icon.tsx";

export function useItemCount(): number {
  return sum(useStore($counts).map((line) => line.count));
}

export function BagButton(): ReactElement {
  const count = useItemCount();
  return (
    <button
      type="button"
      className="bag-button"
      aria-label={t("Bag, {count, plural, one {# item} other {# items}}", { count })}
      aria-busy={useStore($unanswered).length > 0}
      onClick={openBagPanelFirst}
    >
      <Icon name="bag" />
      <span>{t("Bag")}</span>
      {count > 0 && <span className="count">{count}</span>}
    </button>
  );
}

/** Keeps the bag in reach far down a long menu, where the header cannot follow. */
export function BagBar({ isInert }: { isInert: boolean }): ReactElement | null {
  const { cart } = useStore($keptCart);
  const count = useItemCount();
  // A product's page is short, and there the bar would cover the weights.
  const isOnProduct = /\/products\/\d/.test(useStore($route).path);
  if (!cart || isOnProduct) return null;
  return (
    <button type="button" className="bag-bar floating" inert={isInert} onClick={openBagPanelFirst}>
      <Icon name="bag" />
      <span>{t("View bag ({count})", { count })}</span>
      <strong>{formatMoney(cart.discounted_subtotal)}</strong>
    </button>
  );
}
