import { useStore } from "@nanostores/react";
import { type ReactElement, type ReactNode, useEffect, useState } from "react";
import { formatMoney } from "../../../core/model/money.ts";
import { t } from "../../../core/words/t.ts";
import { rich } from "../../copy/rich.ts";
import { focusedIn, returnFocus } from "../../dom/focus.ts";
import { $keptCart, itemCount } from "../../state/bag.ts";
import { $dialog, openBag } from "../../state/dialogs.ts";
import { $route } from "../../state/route.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { $idleSeconds, resetKiosk } from "./kiosk-state.ts";
import { useIdleReset } from "./use-idle.ts";

/** The time that WCAG gives a person to ask for more. */
const WARNING_SECONDS = 20;

/** What is around every screen while someone shops: the way out, the bag, and the idle warning. */
export function KioskBar({ children }: { children: ReactNode }): ReactElement {
  const { cart } = useStore($keptCart);
  const isInBag = useStore($route).path.startsWith("/cart");
  const hasDialog = useStore($dialog) !== null;
  const [isAsking, setAsking] = useState(false);
  const [isIdle, setIdle] = useState(false);
  return (
    <>
      <div inert={isAsking || isIdle}>
        {children}
        <aside className="kiosk-bar" aria-label={t("Kiosk")} inert={hasDialog}>
          <button type="button" className="button" onClick={() => (cart ? setAsking(true) : resetKiosk())}>
            {t("Start over")}
          </button>
          {cart && !isInBag && (
            <button type="button" className="button primary" onClick={openBag}>
              <Icon name="bag" />
              {t("View bag ({count})", { count: itemCount(cart) })} · {formatMoney(cart.discounted_subtotal)}
            </button>
          )}
        </aside>
      </div>
      {isAsking && !isIdle && (
        <Question title={t("Start over?")} onStay={() => setAsking(false)}>
          {t("This empties your bag.")}
        </Question>
      )}
      <IdleWarning onChange={setIdle} />
    </>
  );
}

/** Apart from the bar, so that each tick redraws nothing else. */
function IdleWarning({ onChange }: { onChange: (isShown: boolean) => void }): ReactElement | null {
  const left = useIdleReset(useStore($idleSeconds));
  const isShown = left <= WARNING_SECONDS;
  useEffect(() => onChange(isShown), [isShown, onChange]);
  if (!isShown) return null;
  return (
    // The touch itself starts the count again.
    <Question title={t("Are you still there?")} onStay={() => {}}>
      {rich(
        "Your bag and details will be cleared in <timer>{left, plural, one {# second} other {# seconds}}</timer>.",
        { left, timer: (text) => <strong role="timer">{text}</strong> },
      )}
    </Question>
  );
}

function Question(props: { title: string; onStay: () => void; children: ReactNode }): ReactElement {
  // It may lie over another dialog, so it keeps an opener of its own.
  const [opener] = useState(() => focusedIn(document.body));
  useEffect(() => () => returnFocus(opener), [opener]);
  return (
    <div className="layer kiosk-question">
      <Dialog title={props.title} placement="centre" onClose={props.onStay}>
        <div className="dialog-body">
          <p>{props.children}</p>
          <button type="button" className="button primary" onClick={props.onStay}>
            {t("Keep shopping")}
          </button>
          <button type="button" className="button" onClick={resetKiosk}>
            {t("Start over")}
          </button>
        </div>
      </Dialog>
    </div>
  );
}
