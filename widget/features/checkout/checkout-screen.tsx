import { useStore } from "@nanostores/react";
import { type ReactElement, useEffect } from "react";
import { Link } from "wouter";
import type { PublicStore } from "../../../core/contract/stores.ts";
import { t } from "../../../core/words/t.ts";
import { storeLine } from "../../copy/labels.ts";
import { $keptCart, type BagProps, refreshBag } from "../../state/bag.ts";
import { trackCheckoutStep } from "../../state/order-events.ts";
import { PATHS } from "../../state/paths.ts";
import { $accountsOn, $user, openSignIn } from "../../state/session.ts";
import { useScreen } from "../../state/use-screen.ts";
import { Icon } from "../../ui/icon.tsx";
import { EmptyState, Spinner } from "../../ui/states.tsx";
import { useAlerts } from "../bag/alert-state.ts";
import { useAllowsGuests } from "../bag/checkout-button.tsx";
import { useRecovery } from "../bag/recovery.tsx";
import { useOpenMode } from "../bag/schedule.ts";
import { WithCart } from "../bag/with-cart.tsx";
import { useKnownDetails } from "./known-details.ts";
import { Steps } from "./steps.tsx";
import { Summary } from "./summary.tsx";
import { useCheckout } from "./use-checkout.ts";

export function CheckoutScreen(): ReactElement {
  const { cart } = useStore($keptCart);
  useScreen({ title: t("Checkout") });
  useEffect(() => void refreshBag(), []);
  return (
    <div className="checkout">
      <div className="page-head">
        <Link className="back-link" href={PATHS.bag}>
          <Icon name="back" />
          {t("Back to bag")}
        </Link>
        <h1 tabIndex={-1}>{t("Checkout")}</h1>
        {cart && <p className="muted">{storeLine(cart.store)}</p>}
      </div>
      <WithCart>{(bag) => <Checkout {...bag} />}</WithCart>
    </div>
  );
}

function Checkout(bag: BagProps): ReactElement {
  const { cart, store } = bag;
  const userId = useStore($user)?.id;
  const checkout = useCheckout(bag);
  const isShopperKnown = useKnownDetails(cart);
  const allowsGuests = useAllowsGuests(store);
  useRecovery(cart, checkout.error?.isUnanswered);
  useOpenMode(cart);
  useAlerts(cart);
  // biome-ignore lint/correctness/useExhaustiveDependencies: once for each visit to the checkout
  useEffect(() => trackCheckoutStep("begin_checkout", cart), []);

  if (!isShopperKnown) return <Spinner />;
  if (!allowsGuests && !userId) return <SignInRequired store={store} />;
  return (
    <>
      {!userId && <SignInInvitation />}
      <div className="columns">
        <Steps checkout={checkout} />
        <Summary checkout={checkout} />
      </div>
    </>
  );
}

function SignInRequired({ store }: { store: PublicStore }): ReactElement {
  const canSignIn = useStore($accountsOn);
  const rule = t("{store} takes online orders only from customers who are signed in.", { store: store.name });
  const { phone } = store;
  return (
    <EmptyState
      icon="user"
      text={!canSignIn && phone ? `${rule} ${t("To order by phone, call {phone}.", { phone })}` : rule}
    >
      {canSignIn && (
        <button type="button" className="button primary" onClick={() => openSignIn()}>
          {t("Sign in to checkout")}
        </button>
      )}
    </EmptyState>
  );
}

/** The checkout has no header to sign in from. */
function SignInInvitation(): ReactElement | null {
  if (!useStore($accountsOn)) return null;
  return (
    <p className="muted sign-in-offer">
      {t("Have an account?")}{" "}
      <button type="button" className="text-link" onClick={() => openSignIn()}>
        {t("Sign in")}
      </button>
    </p>
  );
}
