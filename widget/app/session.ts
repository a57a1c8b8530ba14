import { keepAboveKeyboard } from "../dom/keyboard.ts";
import { outlastTranslation } from "../dom/translation.ts";
import { stopWaitingForHost, type Transport } from "../host/connection.ts";
import { lifetime } from "../host/lifetime.ts";
import { $ageGateOpen, askAgeIfNeeded, followOtherGates } from "../state/age-gate.ts";
import { $keptCart, cartUuid, watchBag } from "../state/bag.ts";
import { watchLinks } from "../state/bag-link.ts";
import { keepForm } from "../state/checkout-form.ts";
import { watchCustomerType } from "../state/customer-type.ts";
import { closeDialog } from "../state/dialogs.ts";
import { restoreLanguage } from "../state/language.ts";
import { page } from "../state/page.ts";
import { rootElement } from "../state/root.ts";
import { $route } from "../state/route.ts";
import { $orderSearch, sentOrder } from "../state/sent-order.ts";
import { $sessionKnown } from "../state/session.ts";
import { linkToHost, type PaintedTheme } from "./host-link.ts";
import { loadModule } from "./lazy-modules.ts";
import { startUpkeep } from "./start-upkeep.ts";
import { watchSession } from "./watch-session.ts";

/** Starts what belongs to one shopper's visit. */
export function startSession(transport: Transport | null, theme: PaintedTheme): void {
  outlastTranslation(rootElement(), lifetime.signal);
  if (!transport && window === top) keepAboveKeyboard(() => rootElement().querySelector(".layer"));
  watchCustomerType();
  askAgeIfNeeded();
  followOtherGates();
  keepForm();
  watchSession(transport !== null);
  watchSentOrder();
  watchBag();
  watchLinks();
  startUpkeep();
  $route.listen(closeDialog);
  if (transport) linkToHost(transport, theme);
  else stopWaitingForHost();
  if (!transport) restoreLanguage();
  // A font that cannot be loaded leaves the system's.
  if (!transport && theme.json === null) loadOwnTheme(theme.sheet).catch(() => {});

  // The gate took the focused button with it.
  $ageGateOpen.listen(() => {
    if (!document.hasFocus()) return;
    setTimeout(() => rootElement().querySelector<HTMLElement>(".page a")?.focus({ preventScroll: true }));
  });
  // A shopper with something in the bag is about to open it.
  const stopWaiting = $keptCart.listen(({ cart }) => {
    if (!cart) return;
    stopWaiting();
    loadModule("bag-contents").catch(() => {});
  });
}

/** The server paints a theme's colours, and leaves its font file to the browser. */
async function loadOwnTheme(sheet: CSSStyleSheet): Promise<void> {
  const { theme, themeColor } = page();
  if (theme) (await loadModule("apply-theme")).applyTheme(sheet, theme, themeColor);
}

/** When the bag of an unanswered order is gone, on this visit or a later one, looks for its receipt. */
function watchSentOrder(): void {
  const look = (): void => {
    const sent = sentOrder();
    // An account's order is not found without its session.
    if ($keptCart.get().status !== "ready" || cartUuid() === sent?.uuid || !$sessionKnown.get()) return;
    $orderSearch.set(sent ? "busy" : "none");
    if (sent)
      loadModule("order-search")
        .then(({ findSentOrder }) => findSentOrder())
        .catch(() => $orderSearch.set("failed"));
  };
  $keptCart.listen(look);
  $sessionKnown.listen(look);
}
