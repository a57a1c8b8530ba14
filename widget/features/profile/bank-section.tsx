import type { ReactElement } from "react";
import { t } from "../../../core/words/t.ts";
import { Spinner } from "../../ui/states.tsx";
import { AccountChoice } from "../bank/account-choice.tsx";
import { openBank } from "../bank/open-bank.tsx";
import { accountLabel, type BankRequest, getsCashBack, useBankData, useProgram } from "../bank/state.ts";
import { Earnings } from "../cash-back/earnings.tsx";
import { LoadFailure } from "../common/load-failure.tsx";

/** The profile's page for linked accounts and what has been sent to them. */
export function BankSection(): ReactElement {
  const { data: bank, error, reload } = useBankData();
  if (useProgram() === null) return <p className="muted">{t("Bank accounts are not available here.")}</p>;
  if (!bank) return error ? <LoadFailure onRetry={reload} /> : <Spinner />;
  const open = (request: Omit<BankRequest, "purpose">): void =>
    openBank({ ...request, purpose: "cash-back" });
  const selected = bank.bank_accounts.find(({ is_selected }) => is_selected);
  return (
    <div className="stack">
      <section className="panel stack">
        <h2>{t("Bank accounts")}</h2>
        {selected ? (
          <AccountChoice
            legend={t("For payments and cash back")}
            bank={bank}
            onAdd={() => open({ intent: "add" })}
          />
        ) : (
          <p className="muted">{t("Link a checking account to pay from it and to receive cash back.")}</p>
        )}
        {!getsCashBack(bank) && (
          <button type="button" className="button primary" onClick={() => open({ intent: "link" })}>
            {selected ? t("Receive cash back here") : t("Link your bank account")}
          </button>
        )}
        {bank.bank_accounts.map((account) => (
          <button
            key={account.bank_account_id}
            type="button"
            className="button danger"
            onClick={() => open({ intent: "delete", account })}
          >
            {t("Remove {label}", { label: account.last4 ? `••${account.last4}` : accountLabel(account) })}
          </button>
        ))}
      </section>
      <Earnings />
    </div>
  );
}
