import { type ReactElement, type ReactNode, useState } from "react";
import type { ApiFailure } from "../../../client/failure.ts";
import type { BankData } from "../../../core/contract/bank.ts";
import { t, translated } from "../../../core/words/t.ts";
import { api } from "../../api/request.ts";
import { bold, rich } from "../../copy/rich.ts";
import { track } from "../../state/analytics.ts";
import { page } from "../../state/page.ts";
import { Icon } from "../../ui/icon.tsx";
import { Banner, Spinner } from "../../ui/states.tsx";
import { useStoreHere } from "../account/support-link.tsx";
import { ConfirmCode, MoreInfo, ProvePhone } from "./details.tsx";
import { linkError } from "./errors.ts";
import type { Screen } from "./machine.ts";
import { Picker } from "./picker.tsx";
import { ProviderTerms } from "./provider-terms.tsx";
import { accountLabel, type BankRequest, type Program, useBankData } from "./state.ts";
import type { FlowControls } from "./use-flow.ts";

export interface ScreenProps extends FlowControls {
  request: BankRequest;
  program: Program;
  close: () => void;
  /** Null where the shopper is not asked about promotional emails. */
  optIn: { isOn: boolean; set: (isOn: boolean) => void; save: () => Promise<unknown> } | null;
}

type View = [title: string | ((props: ScreenProps) => string), Body: (props: ScreenProps) => ReactElement];

const checkInfo = (): string => t("Let's make sure we have your information.");

export const views = (): Record<Screen, View> => ({
  loading: [t("Your bank"), Spinner],
  enrolling: [t("Your bank"), Spinner],
  "more-info": [checkInfo(), MoreInfo],
  "more-info-for-aeropay": [checkInfo(), MoreInfo],
  "prove-phone": [t("Confirm your mobile number"), ProvePhone],
  "confirm-code": [
    ({ flow }) =>
      flow.codeSent?.channel === "sms" ? t("Verify your phone number") : t("Verify your identity"),
    ConfirmCode,
  ],
  "prompt-link-bank": [t("Earn cash back and shop faster"), Prompt],
  "link-bank": [linkTitle, LinkBank],
  aeropay: [t("Choose your bank"), Picker],
  linking: [t("Hang tight"), Spinner],
  success: [welcome, Linked],
  "new-account-success": [t("New bank account linked"), Linked],
  "already-enrolled": [t("Your bank is already linked"), AlreadyEnrolled],
  "welcome-back": [
    t("Welcome back"),
    (props) => <Finished {...props}>{t("You already have your bank accounts linked.")}</Finished>,
  ],
  "delete-bank-account": [t("Confirm removing bank"), Remove],
  error: [t("Something went wrong"), Failure],
});

function linkTitle({ request, program }: ScreenProps): string {
  const title = t("Link your bank account");
  if (request.intent === "add") return title;
  if (request.purpose === "cash-back")
    return t("Link your bank account to join {name}", { name: translated(program.name) });
  return request.hidesBrand
    ? title
    : t("Link your bank account to use {name}", { name: translated(program.bank_pay_name) });
}

function welcome({ request, program }: ScreenProps): string {
  if (request.purpose === "cash-back") return t("Welcome to {name}!", { name: translated(program.name) });
  return request.hidesBrand
    ? t("Success!")
    : t("Welcome to {name}", { name: translated(program.bank_pay_name) });
}

interface ButtonsProps {
  yes: string;
  no: string;
  onYes: () => unknown;
  onNo: () => void;
  look?: "primary" | "danger";
}

function Buttons({ yes, no, onYes, onNo, look = "primary" }: ButtonsProps): ReactElement {
  const [isBusy, setBusy] = useState(false);
  const act = async (): Promise<void> => {
    if (isBusy) return;
    setBusy(true);
    await onYes();
    setBusy(false);
  };
  return (
    <>
      <button type="button" className={`button ${look}`} aria-busy={isBusy} onClick={act}>
        {yes}
      </button>
      <button type="button" className="button" onClick={onNo}>
        {no}
      </button>
    </>
  );
}

function Prompt({ send, close, program }: ScreenProps): ReactElement {
  return (
    <>
      <p>
        {t("Link your bank once, and the cash back that brands offer arrives 1–3 days after each order.")}
      </p>
      <Buttons yes={t("Continue")} no={t("Not now")} onYes={() => send({ type: "continued" })} onNo={close} />
      <ProviderTerms program={program} />
    </>
  );
}

function LinkBank({ send, link, close, program }: ScreenProps): ReactElement {
  const removed = useBankData().data?.removed_bank_accounts ?? [];
  const restore = (bank_account_id: number): void =>
    link(api("POST /users/aeropay_accounts/select_bank_account", { body: { bank_account_id } }));
  return (
    <>
      <p>
        {t("Next you sign in to your bank and choose a checking account. We never see your bank password.")}
      </p>
      {removed.map((account) => (
        <button
          key={account.bank_account_id}
          type="button"
          className="button"
          onClick={() => restore(account.bank_account_id)}
        >
          {t("Use {account} again", { account: accountLabel(account) })}
        </button>
      ))}
      <Buttons yes={t("Continue")} no={t("Cancel")} onYes={() => send({ type: "continued" })} onNo={close} />
      <ProviderTerms program={program} />
    </>
  );
}

function selectedLabel({ flow }: ScreenProps): string {
  const account = flow.bank?.bank_accounts.find(({ is_selected }) => is_selected);
  return account ? accountLabel(account) : t("your account");
}

function Linked(props: ScreenProps): ReactElement {
  const values = { account: selectedLabel(props), b: bold };
  return (
    <Finished {...props}>
      {props.request.purpose === "pay"
        ? rich("You can now pay from <b>{account}</b>.", values)
        : rich("Cash back goes to <b>{account}</b> in 1–3 days.", values)}
    </Finished>
  );
}

function Finished({ request, close, optIn, children }: ScreenProps & { children: ReactNode }): ReactElement {
  return (
    <>
      <div className="outcome">
        <span className="emblem solid">
          <Icon name="check" />
        </span>
        <p role="status">{children}</p>
      </div>
      {optIn && (
        <label className="check consent">
          <input type="checkbox" checked={optIn.isOn} onChange={() => optIn.set(!optIn.isOn)} />
          <span>
            {t("I agree to get promotional emails from {operator}. I can stop them at any time.", {
              operator: page().operator.name,
            })}
          </span>
        </label>
      )}
      <button
        type="button"
        className="button primary"
        onClick={() => (optIn ? optIn.save().then(close) : close())}
      >
        {request.location === "checkout" ? t("Back to checkout") : t("Done")}
      </button>
    </>
  );
}

function AlreadyEnrolled(props: ScreenProps): ReactElement {
  const { close, fail, program } = props;
  const confirm = (): Promise<void> =>
    api("PATCH /users/aeropay_accounts", { body: { requires_gold_confirmation: false } }).then(
      close,
      (failure: ApiFailure) => fail(failure, "update_failed"),
    );
  return (
    <>
      <p>
        {rich("You linked <b>{account}</b> before. Join {name} to have cash back sent there.", {
          account: selectedLabel(props),
          name: translated(program.name),
          b: bold,
        })}
      </p>
      <Buttons
        yes={t("Join {name}", { name: translated(program.name) })}
        no={t("Not now")}
        onYes={confirm}
        onNo={close}
      />
    </>
  );
}

function Remove({ request: { account }, close, fail }: ScreenProps): ReactElement {
  const removed = ({ bank_accounts }: BankData): void => {
    if (bank_accounts.length === 0) track("lastBankAccountRemoved", {});
    close();
  };
  const remove = (): Promise<void> =>
    api("DELETE /users/aeropay_accounts/delete_bank_account", {
      query: { bank_account_id: account?.bank_account_id ?? 0 },
    }).then(removed, (failure: ApiFailure) => fail(failure, "delete_failed"));
  return (
    <>
      <p>
        {rich(
          "<b>{account}</b> will not be used for new payments or cash back. An order that is already placed is still paid from it.",
          { account: account ? accountLabel(account) : "", b: bold },
        )}
      </p>
      <Buttons yes={t("Remove bank")} no={t("Cancel removing")} look="danger" onYes={remove} onNo={close} />
    </>
  );
}

function Failure({ flow, send, close }: ScreenProps): ReactElement {
  const { name: operator, support_email } = page().operator;
  const store = useStoreHere();
  const contact = support_email ?? store?.email ?? store?.phone ?? t("the store");
  const { message, canRetry } = linkError(flow.failure?.cause, { operator, contact });
  return (
    <>
      <Banner>{message}</Banner>
      {canRetry && (
        <button type="button" className="button primary" onClick={() => send({ type: "retried" })}>
          {t("Try again")}
        </button>
      )}
      <button type="button" className="button" onClick={close}>
        {t("Cancel")}
      </button>
    </>
  );
}
