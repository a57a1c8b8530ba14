import { type ReactElement, useEffect, useRef } from "react";
import { t } from "../../../core/words/t.ts";
import { type BagProps, refreshBag } from "../../state/bag.ts";
import { closeDialog } from "../../state/dialogs.ts";
import { trackGoods } from "../../state/order-events.ts";
import { canShopAt, profile } from "../../state/page.ts";
import { ShoppingFor } from "../age-gate/shopping-for.tsx";
import { continueShopping } from "../common/shop-link.tsx";
import { useAlerts } from "./alert-state.ts";
import { BagLine } from "./bag-line.tsx";
import { Blockers } from "./blockers.tsx";
import { Bundles } from "./bundles.tsx";
import { CheckoutButton } from "./checkout-button.tsx";
import { Fulfilment } from "./fulfilment.tsx";
import { LimitMeters } from "./limit-meters.tsx";
import { RecentOrders } from "./recent-orders.tsx";
import { Outage, useRecovery } from "./recovery.tsx";
import { Savings } from "./savings.tsx";
import { useOpenMode, useSlots } from "./schedule.ts";
import { Toppers } from "./toppers.tsx";
import { Breakdown, Total } from "./totals.tsx";
import { notePlace, WayBack } from "./way-back.tsx";
import { WaysToSave } from "./ways-to-save.tsx";
import { WithCart } from "./with-cart.tsx";

/** The bag, in the drawer or as a page. */
export function BagContents({ inDrawer = false }: { inDrawer?: boolean }): ReactElement {
  useEffect(() => void refreshBag(), []);
  return <WithCart>{(bag) => <FullBag {...bag} inDrawer={inDrawer} />}</WithCart>;
}

function FullBag({ inDrawer, ...bag }: BagProps & { inDrawer: boolean }): ReactElement {
  const { cart, store } = bag;
  const body = useRef<HTMLDivElement>(null);
  const earliest = useSlots(cart).data?.reservation_slots[0]?.display_name;
  useOpenMode(cart);
  useRecovery(cart);
  useAlerts(cart);
  useEffect(() => notePlace(store.id), [store.id]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: once for each time that the bag is opened
  useEffect(() => trackGoods("view_cart", cart), []);
  const { hasMenuTools } = profile();

  return (
    <div className="bag">
      <div className="bag-body" ref={body}>
        <RecentOrders />
        <ShoppingFor storeId={store.id} />
        <Fulfilment {...bag} earliest={earliest} />
        <ul className="bag-lines">
          {cart.products.map((line) => (
            <BagLine key={`${line.id} ${line.price_id}`} line={line} {...bag} />
          ))}
        </ul>
        <Bundles cart={cart} />
        <LimitMeters cart={cart} />
        {/* Where only one brand or the host's own menu is on show, the rest of the store is not pushed. */}
        {hasMenuTools && canShopAt(store) && <Toppers cart={cart} />}
        <div className="bag-sums">
          <WaysToSave {...bag} />
          <Savings {...bag} />
          <Breakdown of={cart} />
        </div>
      </div>
      <div className="bag-foot">
        <Total totals={cart.pos_cart} label={t("Estimated total")} />
        <Outage />
        {/* One at a time, or they would crowd the lines off a phone. */}
        <Blockers blockers={cart.checkout_blockers.slice(0, 1)} />
        <CheckoutButton {...bag} bagBody={body} />
        {inDrawer ? (
          <button type="button" className="button quiet" onClick={closeDialog}>
            {continueShopping()}
          </button>
        ) : (
          <WayBack storeId={store.id}>{continueShopping()}</WayBack>
        )}
      </div>
    </div>
  );
}
