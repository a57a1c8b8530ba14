import { useStore } from "@nanostores/react";
import { Fragment, type ReactElement, type ReactNode, useContext, useEffect } from "react";
import { Router } from "wouter";
import { addressAt } from "../../core/rules/menu-home.ts";
import { catalogue, withLanguage } from "../../core/words/catalogue.ts";
import { useQuery } from "../api/use-query.ts";
import { $language } from "../api/words.ts";
import { markPresses } from "../dom/presses.ts";
import { ShoppingFor } from "../features/age-gate/shopping-for.tsx";
import { LanguageSwitch } from "../features/common/language-switch.tsx";
import { LegalNotice } from "../features/common/legal-notice.tsx";
import { LoadFailure } from "../features/common/load-failure.tsx";
import { NotFound } from "../features/common/not-found.tsx";
import { $ageGateOpen } from "../state/age-gate.ts";
import { $keptCart } from "../state/bag.ts";
import { $dialog, $isBagOpening } from "../state/dialogs.ts";
import { page, profile, ShopContext } from "../state/page.ts";
import { isBlock, storeIdIn } from "../state/paths.ts";
import { rootElement } from "../state/root.ts";
import type { NavigateOptions } from "../state/route.ts";
import { $route, navigate } from "../state/route.ts";
import { Spinner } from "../ui/states.tsx";
import { ErrorBoundary } from "./error-boundary.tsx";
import { Header } from "./header.tsx";
import { Layer } from "./layer.tsx";
import { Lazy } from "./lazy.tsx";
import { Routes } from "./routes.tsx";

function useRoutePath(): [string, typeof navigate] {
  return [useStore($route).path, follow];
}

/** A block is a window onto the menu, so its links lead to the page that has the whole of it. */
function follow(to: string, options?: NavigateOptions): void {
  const { home } = page();
  if (home?.isHost && !home.under && isBlock($route.get().path) && isBrowsing(to))
    open(addressOf(to), "_top");
  else navigate(to, options);
}

/** What a crawler, a new tab or a copied link gets. */
function addressOf(route: string): string {
  const { home, prefix, languages } = page();
  if (home && profile().hostBridge !== "none" && isBrowsing(route)) return addressAt(home, route);
  return catalogue().language === languages.offered[0] ? prefix + route : withLanguage(prefix + route);
}

function isBrowsing(path: string): boolean {
  return (
    profile().hasMenu &&
    !/^\/(cart|replaceCart|reservation|profile|log(in|out)|register|(\w+-)?password|settings)/.test(path)
  );
}

/** `onMounted` starts whatever is personal, which must wait until the server's markup has been adopted. */
export function App({ onMounted }: { onMounted?: () => void }): ReactElement {
  const { path } = useStore($route);
  useEffect(() => onMounted?.(), [onMounted]);
  useEffect(() => markPresses(rootElement()), []);

  // Every screen is drawn afresh in a new language, even what is memoised.
  useStore($language);
  const { language } = catalogue();
  const storeId = storeIdIn(path);
  const { isShared, offersPromotions } = profile();
  const promotion = offersPromotions && page().operator.app_promotion_url;
  const screens = (
    <ErrorBoundary path={path}>
      <Page>
        <Fragment key={language}>
          {promotion && (
            <Lazy module="app-promotion">{({ AppPromotion }) => <AppPromotion url={promotion} />}</Lazy>
          )}
          {storeId === null ? (
            <Shell />
          ) : page().storeIds.includes(storeId) ? (
            <RoutedStore key={storeId} id={storeId} />
          ) : (
            <Shell standIn={<NotFound thing="store" />} />
          )}
        </Fragment>
      </Page>
      <Layer showsBagBar={isBrowsing(path) && !isShared && !isBlock(path)} />
    </ErrorBoundary>
  );
  return (
    <Router hook={useRoutePath} hrefs={addressOf}>
      <ShopContext.Provider value={page().store}>
        {isShared ? (
          <Lazy module="kiosk-frame">
            {({ KioskFrame }) => <KioskFrame language={language}>{screens}</KioskFrame>}
          </Lazy>
        ) : (
          screens
        )}
      </ShopContext.Provider>
    </Router>
  );
}

/** Apart from the screens, so that a dialog does not redraw them. */
function Page({ children }: { children: ReactNode }): ReactElement {
  const isGated = useStore($ageGateOpen);
  const hasDialog = useStore($dialog) !== null;
  const isBagOpening = useStore($isBagOpening);
  return (
    <div
      className={profile().hostBridge === "none" ? "page site" : "page"}
      inert={isGated || (hasDialog && !isBagOpening)}
    >
      {children}
    </div>
  );
}

/** Puts the screens in the store that the route names. */
function RoutedStore({ id }: { id: number }): ReactElement {
  const { data, error, reload } = useQuery("GET /stores/:id", { params: { id } });
  return (
    <ShopContext.Provider value={data?.store ?? null}>
      <Shell standIn={data ? undefined : error ? <LoadFailure onRetry={reload} /> : <Spinner />} />
    </ShopContext.Provider>
  );
}

function Shell({ standIn }: { standIn?: ReactElement | undefined }): ReactElement {
  const { path } = useStore($route);
  const store = useContext(ShopContext);
  const isSite = profile().hostBridge === "none";
  return (
    <>
      {!isBlock(path) && !profile().isShared && <LanguageSwitch />}
      {!isBlock(path) && (
        <Header isBrowsing={isBrowsing(path)} isCheckout={/^\/cart\/(guest_)?checkout/.test(path)} />
      )}
      <main className={isBlock(path) ? "block" : undefined}>
        {isBrowsing(path) && !isBlock(path) && <ShoppingFor storeId={store?.id} />}
        <ErrorBoundary path={path}>{standIn ?? <Routes />}</ErrorBoundary>
        {!/^\/(reservation_receipt|profile\/reservations\/.)/.test(path) && <PageNotice path={path} />}
      </main>
      {isSite && !profile().isShared && (
        <Lazy module="site-footer">{({ SiteFooter }) => <SiteFooter />}</Lazy>
      )}
    </>
  );
}

/** A receipt is left to give its own store's. */
function PageNotice({ path }: { path: string }): ReactElement {
  const store = useContext(ShopContext);
  const { cart } = useStore($keptCart);
  return <LegalNotice store={store ?? (isBrowsing(path) ? null : cart?.store)} />;
}
