import { useStore } from "@nanostores/react";
import { type ReactElement, useEffect, useState } from "react";
import type { Reservation } from "../../../core/contract/reservations.ts";
import type { CashBackStatus } from "../../../core/model/cash-back.ts";
import { formatMoney } from "../../../core/model/money.ts";
import { t } from "../../../core/words/t.ts";
import { $dialog } from "../../state/dialogs.ts";
import { cashBackName } from "../../state/page.ts";
import { $accountsOn, $user, openSignIn, refreshUser } from "../../state/session.ts";
import { openBank } from "../bank/open-bank.tsx";
import { getsCashBack, useBankData } from "../bank/state.ts";
import { dismissPrompt, isPromptDue } from "./prompts.ts";
import { STATUS_WORDS } from "./words.ts";

/** On a receipt: where the order's cash back has got to, or what a guest could have earned. */
export function OrderCashBack({ order }: { order: Reservation }): ReactElement | null {
  const { cash_back_status: status, pos_cart: totals } = order;
  const amount = t("{amount} {name}", { amount: formatMoney(totals.cash_back), name: cashBackName() });
  if (!useStore($accountsOn) || totals.cash_back === 0 || status === "cancelled") return null;
  return status ? <Earned amount={amount} status={status} /> : <SignInPrompt amount={amount} />;
}

function Earned({ amount, status }: { amount: string; status: CashBackStatus }): ReactElement {
  const bank = useBankData().data;
  const needsBank =
    bank !== undefined && !getsCashBack(bank) && ["pending", "awaiting_registration"].includes(status);
  useEffect(() => {
    if (!needsBank || !isPromptDue("link-bank") || $dialog.get()) return;
    // However the shopper leaves it, they are not asked again for a while.
    dismissPrompt("link-bank");
    openBank({ intent: "prompt", purpose: "cash-back" });
  }, [needsBank]);
  // The header's badge follows the ledger.
  useEffect(() => void (status === "paid" && refreshUser()), [status]);

  const isBeingAddressed = status === "awaiting_registration" && !needsBank;
  return (
    <div className="callout">
      <strong>{amount}</strong>
      <p className="muted">{STATUS_WORDS[isBeingAddressed ? "paying" : status]}.</p>
      {needsBank && (
        <button
          type="button"
          className="text-link"
          onClick={() => openBank({ intent: "link", purpose: "cash-back" })}
        >
          {t("Link bank account")}
        </button>
      )}
    </div>
  );
}

function SignInPrompt({ amount }: { amount: string }): ReactElement | null {
  const [isDue, setDue] = useState(() => isPromptDue("sign-in"));
  const dismiss = (): void => {
    dismissPrompt("sign-in");
    setDue(false);
  };
  if (useStore($user) || !isDue) return null;
  return (
    <div className="callout">
      <strong>{t("An order like this earns {amount}", { amount })}</strong>
      <p className="muted">{t("Guest orders earn none. Sign in before your next one.")}</p>
      <div className="field-pair">
        <button type="button" className="text-link" onClick={() => openSignIn()}>
          {t("Sign in")}
        </button>
        <button type="button" className="text-link" onClick={dismiss}>
          {t("Not now")}
        </button>
      </div>
    </div>
  );
}
