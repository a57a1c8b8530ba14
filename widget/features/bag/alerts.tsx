import { useStore } from "@nanostores/react";
import { type ReactElement, useEffect, useState } from "react";
import { t } from "../../../core/words/t.ts";
import { $keptCart } from "../../state/bag.ts";
import { PATHS } from "../../state/paths.ts";
import { navigate } from "../../state/route.ts";
import { useScreen } from "../../state/use-screen.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Spinner } from "../../ui/states.tsx";
import { acknowledgeAlerts, alertOf, closeAlerts } from "./alert-state.ts";
import type { BagAlert } from "./alert-text.ts";

const nothingKnown = (): BagAlert => ({
  title: t("Bag may have changed"),
  messages: [
    t("Prices and stock can change while you shop. Please look over your bag before you check out."),
  ],
  action: t("OK"),
});

export function AlertsDialog(): ReactElement | null {
  const { cart } = useStore($keptCart);
  const alert = cart && alertOf(cart);
  // Settled, here or in another tab.
  useEffect(() => {
    if (!alert) closeAlerts();
  }, [alert]);
  return (
    alert && (
      <Dialog title={alert.title} placement="centre" onClose={closeAlerts}>
        <div className="dialog-body">
          <Notice alert={alert} onDone={closeAlerts} />
        </div>
      </Dialog>
    )
  );
}

export function AlertsScreen(): ReactElement {
  const { cart, status } = useStore($keptCart);
  const alert = (cart && alertOf(cart)) ?? nothingKnown();
  useScreen(status === "loading" ? null : { title: alert.title });
  if (status === "loading") return <Spinner />;
  return (
    <div className="narrow">
      <div className="page-head">
        <h1 tabIndex={-1}>{alert.title}</h1>
      </div>
      <Notice alert={alert} onDone={() => navigate(PATHS.bag, { replace: true })} />
    </div>
  );
}

function Notice({ alert, onDone }: { alert: BagAlert; onDone: () => void }): ReactElement {
  const [isSaving, setSaving] = useState(false);
  const acknowledge = async (): Promise<void> => {
    setSaving(true);
    if (await acknowledgeAlerts()) onDone();
    setSaving(false);
  };
  return (
    <div className="stack">
      {alert.messages.map((message) => (
        <p key={message}>{message}</p>
      ))}
      <button type="button" className="button primary" aria-busy={isSaving} onClick={acknowledge}>
        {alert.action}
      </button>
    </div>
  );
}
