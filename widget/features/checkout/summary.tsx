import type { ReactElement } from "react";
import { formatMoney } from "../../../core/model/money.ts";
import { t } from "../../../core/words/t.ts";
import { MESSAGES } from "../../copy/messages.ts";
import { afterPaint } from "../../dom/after-paint.ts";
import { focusProblem } from "../../dom/problem.ts";
import { useIsRepricing } from "../../state/cart-changes.ts";
import { canShopAt, profile } from "../../state/page.ts";
import { rootElement } from "../../state/root.ts";
import { OrderLines } from "../bag/order-lines.tsx";
import { Savings } from "../bag/savings.tsx";
import { Breakdown, Total } from "../bag/totals.tsx";
import { WaysToSave } from "../bag/ways-to-save.tsx";
import { placeOrder } from "./place-order.ts";
import { Problems } from "./problems.tsx";
import type { Checkout } from "./use-checkout.ts";

/** What is being ordered and what it costs. The button comes last, so the total is read before it is agreed to. */
export function Summary({ checkout }: { checkout: Checkout }): ReactElement {
  const { cart, store, openIndex } = checkout;
  return (
    <section className="panel summary">
      <h2>{t("Your order")}</h2>
      <OrderLines lines={cart.products} />
      <WaysToSave cart={cart} store={store} />
      <Savings cart={cart} store={store} promo="checkoutSummary" />
      <Breakdown of={cart} />
      <Total totals={cart.pos_cart} label={t("Estimated total")} />
      <Problems checkout={checkout} place="cart" />
      {profile().checkoutSections[openIndex] === "payments" && <PlaceOrderButton checkout={checkout} />}
    </section>
  );
}

function PlaceOrderButton({ checkout }: { checkout: Checkout }): ReactElement {
  const { cart, store, slot, form } = checkout;
  const isBusy = useIsRepricing() || !(slot || profile().isShared);
  const isBlocked = !canShopAt(store) || cart.checkout_blockers.length > 0 || isBusy;

  const place = async (): Promise<void> => {
    if (!isBlocked) await placeOrder(checkout);
    await afterPaint();
    const screen = rootElement().querySelector(".steps")?.closest(".checkout");
    const unticked = screen?.querySelector<HTMLElement>(".consent :required:invalid");
    if (unticked) unticked.focus();
    else focusProblem(screen);
  };
  return (
    <button
      type="button"
      className="button primary"
      aria-disabled={isBlocked}
      aria-busy={form.isPlacing || isBusy}
      onClick={place}
    >
      {canShopAt(store)
        ? t("Place order · {amount}", { amount: formatMoney(cart.pos_cart.total) })
        : MESSAGES.shoppingDisabled}
    </button>
  );
}
