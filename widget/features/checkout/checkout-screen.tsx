import { useStore } from "@nanostores/react";
import { type ReactElement, useEffect } from "react";
import { Link } from "wouter";
import type { Cart } from "../../../core/contract/cart-shapes.ts";
import { useQuery } from "../../api/use-query.ts";
import { storeLine } from "../../copy/labels.ts";
import { $bag, refreshBag } from "../../state/bag.ts";
import { lineItem, trackEcommerce } from "../../state/ecommerce.ts";
import { PATHS } from "../../state/paths.ts";
import { useScreen } from "../../state/use-screen.ts";
import { Icon } from "../../ui/icon.tsx";
import { Spinner } from "../../ui/states.tsx";
import { OrderLines } from "../bag/order-lines.tsx";
import { Totals } from "../bag/totals.tsx";
import { WithCart } from "../bag/with-cart.tsx";
import { LoadFailure } from "../common/load-failure.tsx";
import { Steps } from "./steps.tsx";

const SLOTS_FRESH_MS = 30_000;

export function CheckoutScreen(): ReactElement {
  const { cart } = useStore($bag);
  useScreen({ title: "Checkout" });
  useEffect(() => void refreshBag(), []);
  return (
    <div className="checkout">
      <div className="page-head">
        <Link className="back-link" href={PATHS.bag}>
          <Icon name="back" />
          Back to bag
        </Link>
        <h1 tabIndex={-1}>Checkout</h1>
        {cart && <p className="muted">{storeLine(cart.store)}</p>}
      </div>
      <WithCart>{(loaded) => <Checkout cart={loaded} />}</WithCart>
    </div>
  );
}

function Checkout({ cart }: { cart: Cart }): ReactElement {
  const { id } = cart.store;
  const store = useQuery("GET /stores/:id", { params: { id } });
  const slots = useQuery(
    "GET /stores/:id/reservation_slots/:mode",
    { params: { id, mode: cart.reservation_mode } },
    { freshMs: SLOTS_FRESH_MS },
  );
  // biome-ignore lint/correctness/useExhaustiveDependencies: once for each visit to the checkout
  useEffect(() => trackEcommerce("begin_checkout", cart.store.currency, cart.products.map(lineItem)), []);

  if (!store.data || !slots.data) {
    const retry = (): void => void Promise.all([store.reload(), slots.reload()]);
    return store.error || slots.error ? <LoadFailure onRetry={retry} /> : <Spinner />;
  }
  return (
    <div className="columns">
      <Steps cart={cart} store={store.data.store} slots={slots.data.reservation_slots} />
      <section className="panel">
        <h2>Your order</h2>
        <OrderLines lines={cart.products} />
        <Totals totals={cart.pos_cart} totalLabel="Estimated total" />
      </section>
    </div>
  );
}
