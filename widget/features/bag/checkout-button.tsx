import { useStore } from "@nanostores/react";
import type { MouseEvent, ReactElement, RefObject } from "react";
import { Link } from "wouter";
import type { PublicStore } from "../../../core/contract/stores.ts";
import { guestCheckout } from "../../../core/rules/requirements.ts";
import { t } from "../../../core/words/t.ts";
import { MESSAGES } from "../../copy/messages.ts";
import { afterPaint } from "../../dom/after-paint.ts";
import { focusProblem } from "../../dom/problem.ts";
import { $hostOptions } from "../../host/connection.ts";
import { $keptCart, type BagProps } from "../../state/bag.ts";
import { $form } from "../../state/checkout-form.ts";
import { type EditName, saveEdits, unsavedEdits } from "../../state/edits.ts";
import { canShopAt, profile } from "../../state/page.ts";
import { $partnerOptions } from "../../state/partner-options.ts";
import { PATHS } from "../../state/paths.ts";
import { navigate } from "../../state/route.ts";
import { $accountsOn, $user, openSignIn } from "../../state/session.ts";
import { continueAddress } from "./address-form.tsx";
import { openAlerts } from "./alert-state.ts";

const BAG_EDITS: EditName[] = ["address", "code"];

/** Whether this page has no sign-in to offer. */
function useAuthDisabled(): boolean {
  const [host, partner] = [useStore($hostOptions), useStore($partnerOptions)];
  return Boolean(profile().alwaysAllowsGuests || host?.disableAuthFeatures || partner.disableAuthFeatures);
}

export function useAllowsGuests(store: PublicStore): boolean {
  return guestCheckout(store, { authDisabled: useAuthDisabled() }) || profile().isShared;
}

/** The way on from the bag, or the next thing to put right. */
export function CheckoutButton({
  cart,
  store,
  bagBody,
}: BagProps & { bagBody: RefObject<HTMLElement | null> }): ReactElement {
  useStore($form);
  const hasEdits = unsavedEdits(BAG_EDITS).length > 0;
  const allowsGuests = useAllowsGuests(store);
  const [user, canSignIn] = [useStore($user), useStore($accountsOn)];
  const hostSignsIn = useStore($hostOptions)?.hostSignsIn;
  const codes = cart.checkout_blockers.map(({ code }) => code);
  const button = (label: string, onClick?: () => void): ReactElement => (
    <button type="button" className="button primary" disabled={!onClick} onClick={onClick}>
      {label}
    </button>
  );

  if (!canShopAt(store)) return button(MESSAGES.shoppingDisabled);
  if (codes.includes("products_unavailable")) return button(t("Proceed to Checkout"), openAlerts);
  if (codes.includes("address_required"))
    return button(t("Please enter your address"), () => continueAddress(bagBody.current));

  const path = allowsGuests && !user ? PATHS.guestCheckout : "/cart/checkout";
  const mustSignIn = !allowsGuests && !user && canSignIn && !hostSignsIn;
  const proceed = async (): Promise<void> => {
    const isStopped =
      hasEdits && (!(await saveEdits(BAG_EDITS)) || $keptCart.get().cart?.checkout_blockers[0]);
    if (isStopped) await afterPaint().then(() => focusProblem(bagBody.current));
    else if (mustSignIn) openSignIn(() => navigate(path));
    else navigate(path);
  };
  const saveFirst = (event: MouseEvent): void => {
    if (!hasEdits) return;
    event.preventDefault();
    void proceed();
  };
  // A new address may be what lifts the blocker.
  if (codes.length > 0) return button(t("Proceed to Checkout"), hasEdits ? proceed : undefined);
  if (mustSignIn) return button(t("Sign in to checkout"), proceed);
  return (
    <Link className="button primary" href={path} onClick={saveFirst}>
      {allowsGuests || user ? t("Proceed to Checkout") : t("Sign in to checkout")}
    </Link>
  );
}
