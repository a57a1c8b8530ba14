import { useStore } from "@nanostores/react";
import { type ReactElement, useEffect } from "react";
import type { PublicStore } from "../../../core/contract/stores.ts";
import { BANK_PAY, hidesBankBrand, takesBankPay } from "../../../core/rules/bank-pay.ts";
import { t } from "../../../core/words/t.ts";
import type { BagProps } from "../../state/bag.ts";
import { clearError } from "../../state/checkout-form.ts";
import { $partnerOptions } from "../../state/partner-options.ts";
import { $user, openSignIn } from "../../state/session.ts";
import { Spinner } from "../../ui/states.tsx";
import { LoadFailure } from "../common/load-failure.tsx";
import { AccountChoice } from "./account-choice.tsx";
import { openBank } from "./open-bank.tsx";
import { type BankRequest, useBankData, useProgram } from "./state.ts";

/** The store's ways to pay at hand-over, and then the bank where it is on offer. */
export function usePaymentMethods({ cart, store }: BagProps): string[] {
  const program = useProgram();
  const isAllowed = !useStore($partnerOptions).disablePrepayment && takesBankPay(store);
  // A choice that was made stands while the program is loading.
  const isOn = program === undefined ? cart.payment_method === BANK_PAY : program !== null;
  return isAllowed && isOn ? [...cart.payment_options, BANK_PAY] : cart.payment_options;
}

/** Shown once bank checkout is chosen: which account pays, or how to get one. */
export function BankPayment({ store }: { store: PublicStore }): ReactElement {
  const user = useStore($user);
  const program = useProgram();
  const { data, error, reload } = useBankData();
  const request: BankRequest = {
    intent: "link",
    purpose: "pay",
    location: "checkout",
    hidesBrand: hidesBankBrand(store),
  };
  const accountId = data?.bank_accounts.find((it) => it.is_selected)?.bank_account_id;
  // A refusal of the payment was about the account before, or about having none.
  useEffect(() => {
    if (accountId !== undefined) clearError("payments");
  }, [accountId]);
  if (user && !data) return error ? <LoadFailure onRetry={reload} /> : <Spinner />;
  return (
    <div className="stack">
      {data?.bank_accounts.length ? (
        <AccountChoice
          legend={t("Pay from")}
          bank={data}
          onAdd={() => openBank({ ...request, intent: "add" })}
        />
      ) : (
        <button
          type="button"
          className="button"
          onClick={() => (user ? openBank(request) : openSignIn(() => openBank(request)))}
        >
          {user ? t("Link your bank account") : t("Sign in to link bank account")}
        </button>
      )}
      <p className="muted">
        {program?.environment === "demo"
          ? t("This is a sandbox bank. No real money moves.")
          : t(
              "By placing the order you authorize a debit of its total from this account, once the order is handed over.",
            )}
      </p>
    </div>
  );
}
