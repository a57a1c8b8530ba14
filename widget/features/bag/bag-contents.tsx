import { useStore } from "@nanostores/react";
import { type ReactElement, useEffect } from "react";
import { Link } from "wouter";
import type { Cart } from "../../../core/contract/cart-shapes.ts";
import { MESSAGES } from "../../copy/messages.ts";
import { refreshBag } from "../../state/bag.ts";
import { $unanswered } from "../../state/bag-counts.ts";
import { closeDialog } from "../../state/dialogs.ts";
import { lineItem, trackEcommerce } from "../../state/ecommerce.ts";
import { page, profile } from "../../state/page.ts";
import { PATHS } from "../../state/paths.ts";
import { BagLine } from "./bag-line.tsx";
import { Blockers } from "./blockers.tsx";
import { Totals } from "./totals.tsx";
import { WithCart } from "./with-cart.tsx";

/** The bag, in the drawer or as a page. */
export function BagContents({ inDrawer = false }: { inDrawer?: boolean }): ReactElement {
  useEffect(() => void refreshBag(), []);
  return <WithCart>{(cart) => <FullBag cart={cart} inDrawer={inDrawer} />}</WithCart>;
}

function FullBag({ cart, inDrawer }: { cart: Cart; inDrawer: boolean }): ReactElement {
  const isUpdating = useStore($unanswered).length > 0;
  // biome-ignore lint/correctness/useExhaustiveDependencies: once for each time that the bag is opened
  useEffect(() => trackEcommerce("view_cart", cart.store.currency, cart.products.map(lineItem)), []);
  const { shoppingDisabled } = page();
  const { continueShopping } = profile().wording;

  return (
    <div className="bag">
      <div className="bag-lines">
        <Blockers cart={cart} />
        <ul>
          {cart.products.map((line) => (
            <BagLine key={`${line.id} ${line.price_id}`} line={line} storeId={cart.store.id} />
          ))}
        </ul>
      </div>
      <div className="bag-foot">
        <Totals totals={cart.pos_cart} totalLabel="Estimated total" isUpdating={isUpdating} />
        {shoppingDisabled || cart.checkout_blockers.length > 0 ? (
          <button type="button" className="button primary" disabled>
            {shoppingDisabled ? MESSAGES.shoppingDisabled : "Proceed to Checkout"}
          </button>
        ) : (
          <Link className="button primary" href={PATHS.guestCheckout}>
            Proceed to Checkout
          </Link>
        )}
        {inDrawer ? (
          <button type="button" className="button quiet" onClick={closeDialog}>
            {continueShopping}
          </button>
        ) : (
          <Link className="button quiet" href={PATHS.menu}>
            {continueShopping}
          </Link>
        )}
      </div>
    </div>
  );
}
