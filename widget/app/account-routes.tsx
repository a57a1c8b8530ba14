import type { ReactElement } from "react";
import { Route } from "wouter";
import { Lazy } from "./lazy.tsx";

/** Every mode has these. Each module tells its own screens apart. */
export const ACCOUNT_ROUTES: ReactElement = (
  <>
    <Route path={/^\/(login|logout|register|(forgot|reset)-password)$/}>
      <Lazy module="account-screen">{({ AccountScreen }) => <AccountScreen />}</Lazy>
    </Route>
    <Route path={/^\/(password$|settings$|profile(\/|$))/}>
      <Lazy module="profile-screen">{({ ProfileScreen }) => <ProfileScreen />}</Lazy>
    </Route>
  </>
);

export function AccountDialog(): ReactElement {
  return <Lazy module="account-dialog">{({ AccountDialog: Shown }) => <Shown />}</Lazy>;
}
