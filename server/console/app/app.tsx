import { useStore } from "@nanostores/react";
import type { ReactElement } from "react";
import { Redirect, Route, Router, Switch } from "wouter";
import { $token } from "../api/saved.ts";
import { AccountContext } from "../api/session.ts";
import { useQuery } from "../api/use-query.ts";
import { NewStoreScreen } from "../features/setup/new-store-screen.tsx";
import { ResetScreen } from "../features/sign-in/reset-screen.tsx";
import { SignInScreen } from "../features/sign-in/sign-in-screen.tsx";
import { WelcomeScreen } from "../features/sign-in/welcome-screen.tsx";
import { Confirmations } from "../ui/dialog.tsx";
import { Loaded } from "../ui/states.tsx";
import { Toasts } from "../ui/toasts.tsx";
import { $lastStore, Shell } from "./shell.tsx";

/** Roles can change while a tablet stays signed in. */
const ROLE_REFRESH_MS = 10_000;

export function App(): ReactElement {
  const token = useStore($token);
  return (
    <Router base="/console">
      <Switch>
        <Route path="/welcome" component={WelcomeScreen} />
        <Route path="/reset" component={ResetScreen} />
        <Route>{token ? <SignedIn key={token} /> : <SignInScreen />}</Route>
      </Switch>
      <Confirmations />
      <Toasts />
    </Router>
  );
}

function SignedIn(): ReactElement {
  const query = useQuery("GET /staff/account", {}, { everyMs: ROLE_REFRESH_MS });
  return (
    <Loaded query={query}>
      {({ account }) => {
        const home = account.stores.find(({ id }) => `${id}` === $lastStore.get()) ?? account.stores[0];
        return (
          <AccountContext.Provider value={account}>
            <Switch>
              {account.stores.map(({ id, role }) => (
                <Route key={id} path={`/stores/${id}`} nest>
                  <Shell key={id} storeId={id} role={account.is_server_owner ? "server_owner" : role} />
                </Route>
              ))}
              <Route path="/new-store" component={NewStoreScreen} />
              <Redirect href={home ? `/stores/${home.id}` : "/new-store"} replace />
            </Switch>
          </AccountContext.Provider>
        );
      }}
    </Loaded>
  );
}
