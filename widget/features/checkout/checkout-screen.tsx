import { useStore } from "@nanostores/react";
import { type ReactElement, useEffect, useLayoutEffect } from "react";
import { Link } from "wouter";
import type { PublicStore } from "../../../core/contract/stores.ts";
import { storeLine } from "../../copy/labels.ts";
import { $hostOptions, tellHost } from "../../host/connection.ts";
import { $bag, refreshBag } from "../../state/bag.ts";
import { lineItem, trackEcommerce } from "../../state/ecommerce.ts";
import { $partnerOptions } from "../../state/partner-options.ts";
import { PATHS } from "../../state/paths.ts";
import { useScreen } from "../../state/use-screen.ts";
import { Icon } from "../../ui/icon.tsx";
import { EmptyState } from "../../ui/states.tsx";
import { useAlerts } from "../bag/alert-state.ts";
import { useAllowsGuests } from "../bag/checkout-button.tsx";
import { useOpenMode } from "../bag/schedule.ts";
import { type BagProps, WithCart } from "../bag/with-cart.tsx";
import { startForm } from "./known-details.ts";
import { Steps } from "./steps.tsx";
import { Summary } from "./summary.tsx";
import { useCheckout } from "./use-checkout.ts";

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
      <WithCart>{(bag) => <Checkout {...bag} />}</WithCart>
    </div>
  );
}

function Checkout(bag: BagProps): ReactElement {
  const { cart, store } = bag;
  const { user } = useStore($partnerOptions);
  const checkout = useCheckout(bag);
  useLayoutEffect(() => startForm(cart.uuid, user), [cart.uuid, user]);
  useOpenMode(cart);
  useAlerts(cart);
  // biome-ignore lint/correctness/useExhaustiveDependencies: once for each visit to the checkout
  useEffect(() => trackEcommerce("begin_checkout", store.currency, cart.products.map(lineItem)), []);

  if (!useAllowsGuests(store)) return <SignInRequired store={store} />;
  return (
    <div className="columns">
      <Steps checkout={checkout} />
      <Summary checkout={checkout} />
    </div>
  );
}

function SignInRequired({ store }: { store: PublicStore }): ReactElement {
  const hostSignsIn = useStore($hostOptions)?.hostSignsIn;
  const help = !hostSignsIn && store.phone ? ` To order by phone, call ${store.phone}.` : "";
  return (
    <EmptyState
      icon="alert"
      text={`${store.name} takes online orders only from customers who are signed in.${help}`}
    >
      {hostSignsIn && (
        <button
          type="button"
          className="button primary"
          onClick={() => tellHost("authEvent", { name: "initiateExternalAuth" })}
        >
          Sign in to checkout
        </button>
      )}
    </EmptyState>
  );
}
