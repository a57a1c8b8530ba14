import { type ReactElement, useEffect } from "react";
import { Link, Redirect, Route, Switch } from "wouter";
import { ROLES, type Role } from "../../../core/contract/staff/roles.ts";
import { saved } from "../api/saved.ts";
import { ShopContext } from "../api/session.ts";
import { useQuery } from "../api/use-query.ts";
import { watchQueue } from "../features/orders/live-queue.ts";
import { QueueAlerts } from "../features/orders/queue-alerts.tsx";
import { Page } from "../ui/page.tsx";
import { Loaded } from "../ui/states.tsx";
import { Navigation } from "./navigation.tsx";
import { ProxyNotice } from "./proxy-notice.tsx";
import { SCREENS } from "./screens.ts";
import { UpdateNotice } from "./update-notice.tsx";

export const $lastStore = saved("store");

/** Often enough that a pause made on another device shows here. */
const STORE_REFRESH_MS = 30_000;

export function Shell({ storeId, role }: { storeId: number; role: Role }): ReactElement {
  const params = { store_id: storeId };
  const query = useQuery("GET /staff/stores/:store_id", { params }, { everyMs: STORE_REFRESH_MS });
  const may = (needed: Role): boolean => ROLES.indexOf(role) >= ROLES.indexOf(needed);
  const screens = SCREENS.filter((screen) => may(screen.role));
  useEffect(() => $lastStore.set(`${storeId}`), [storeId]);
  useEffect(() => watchQueue(storeId), [storeId]);

  return (
    <Loaded query={query}>
      {(answer) => (
        <ShopContext.Provider value={{ ...answer, params, may }}>
          <Navigation screens={screens} />
          <main className="shell-main">
            <div className="alerts">
              <UpdateNotice />
              <ProxyNotice />
              <QueueAlerts />
            </div>
            <Switch>
              {screens.map(({ path, component }) => (
                <Route key={path} path={path} component={component} />
              ))}
              <Route path="/">
                <Redirect href={may("owner") && !answer.setup.menu ? "/setup" : "/orders"} replace />
              </Route>
              <Page
                title="Page not found"
                description="The address is wrong, or your role does not cover it."
              >
                <div>
                  <Link href="/orders" className="button">
                    Go to orders
                  </Link>
                </div>
              </Page>
            </Switch>
          </main>
        </ShopContext.Provider>
      )}
    </Loaded>
  );
}
