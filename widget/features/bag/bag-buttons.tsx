import { useStore } from "@nanostores/react";
import type { ReactElement } from "react";
import { formatMoney } from "../../../core/model/money.ts";
import { countOf } from "../../copy/messages.ts";
import { $bag, itemCount } from "../../state/bag.ts";
import { openBag } from "../../state/dialogs.ts";
import { Icon } from "../../ui/icon.tsx";

export function BagButton(): ReactElement {
  const count = itemCount(useStore($bag).cart);
  return (
    <button
      type="button"
      className="bag-button"
      aria-label={`Bag, ${countOf(count, "item")}`}
      onClick={openBag}
    >
      <Icon name="bag" />
      <span>Bag</span>
      {count > 0 && <span className="count">{count}</span>}
    </button>
  );
}

/** Keeps the bag in reach far down a long menu, where the header cannot follow. */
export function BagBar({ isInert }: { isInert: boolean }): ReactElement | null {
  const { cart } = useStore($bag);
  if (!cart) return null;
  return (
    <button type="button" className="bag-bar floating" inert={isInert} onClick={openBag}>
      <Icon name="bag" />
      <span>View bag ({itemCount(cart)})</span>
      <strong>{formatMoney(cart.discounted_subtotal)}</strong>
    </button>
  );
}
