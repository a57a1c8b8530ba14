import type { ReactElement } from "react";
import { Route } from "wouter";
import { t } from "../../core/words/t.ts";
import { Redirect } from "../features/common/redirect.tsx";
import { PATHS } from "../state/paths.ts";
import { Lazy } from "./lazy.tsx";

function bagScreen(title: string): ReactElement {
  return <Lazy module="bag-screen">{({ BagScreen }) => <BagScreen title={title} />}</Lazy>;
}

function checkoutScreen(): ReactElement {
  return <Lazy module="checkout-screen">{({ CheckoutScreen }) => <CheckoutScreen />}</Lazy>;
}

/** From the bag to the receipt. Every mode has these. */
export const ORDER_ROUTES: ReactElement = (
  <>
    <Route path={PATHS.bag}>{() => bagScreen(t("Bag"))}</Route>
    <Route path="/reservationReview">{() => bagScreen(t("Review your order"))}</Route>
    <Route path="/cartAlerts">
      <Lazy module="alerts">{({ AlertsScreen }) => <AlertsScreen />}</Lazy>
    </Route>
    <Route path="/replaceCart">
      <Lazy module="replace-bag">{({ ReplaceBagScreen }) => <ReplaceBagScreen />}</Lazy>
    </Route>
    <Route path="/cart/checkout">{checkoutScreen}</Route>
    <Route path={PATHS.guestCheckout}>{checkoutScreen}</Route>
    <Route path="/invoice/:id">
      {({ id }) => (
        <Redirect to={/^\d+$/.test(id) ? `/profile/reservations/${id}/receipt` : `${PATHS.receipt}/${id}`} />
      )}
    </Route>
    <Route path={`${PATHS.receipt}/:uuid?`}>
      {({ uuid }) => (
        <Lazy module="receipt-screen">{({ ReceiptScreen }) => <ReceiptScreen uuid={uuid} />}</Lazy>
      )}
    </Route>
  </>
);
