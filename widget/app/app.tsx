import { useStore } from "@nanostores/react";
import { type ReactElement, useEffect } from "react";
import { Router } from "wouter";
import { $ageGateOpen } from "../state/age-gate.ts";
import { $dialog } from "../state/dialogs.ts";
import { page, ShopContext } from "../state/page.ts";
import { PATHS } from "../state/paths.ts";
import { $route, navigate } from "../state/route.ts";
import { Header } from "./header.tsx";
import { Layer } from "./layer.tsx";
import { Routes } from "./routes.tsx";

function useRoutePath(): [string, typeof navigate] {
  return [useStore($route).path, navigate];
}

function withPrefix(href: string): string {
  return page().prefix + href;
}

/** `onMounted` starts whatever is personal, which must wait until the server's markup has been adopted. */
export function App({ onMounted }: { onMounted?: () => void }): ReactElement {
  const { path } = useStore($route);
  const isGated = useStore($ageGateOpen);
  const dialog = useStore($dialog);
  useEffect(() => onMounted?.(), [onMounted]);

  const isCheckout = /^\/cart\/(guest_)?checkout/.test(path);
  const isBrowsing = !path.startsWith(PATHS.bag) && !path.startsWith(PATHS.receipt);
  return (
    <Router hook={useRoutePath} hrefs={withPrefix}>
      <ShopContext.Provider value={page().store}>
        <div className="page" inert={isGated || dialog !== null}>
          {!isCheckout && <Header showsMenuTools={isBrowsing} />}
          <main>
            <Routes />
          </main>
        </div>
        <Layer showsBagBar={isBrowsing} />
      </ShopContext.Provider>
    </Router>
  );
}
