import { type FormEvent, type ReactElement, type ReactNode, useEffect, useState } from "react";
import type { ApiFailure } from "../../../client/failure.ts";
import type { CodeChannel, CodeSent } from "../../../core/contract/accounts.ts";
import { t } from "../../../core/words/t.ts";
import { bold, rich } from "../../copy/rich.ts";
import { Field } from "../../ui/field.tsx";
import { Banner, Spinner } from "../../ui/states.tsx";
import { failureWords } from "./form.tsx";
import { SupportLink } from "./support-link.tsx";

interface CodeEntryProps {
  digits: number;
  /** Rejects with an `ApiFailure`, which is shown under the code. */
  verify: (code: string) => Promise<unknown>;
  onCancel: () => void;
  children?: ReactNode;
}

export function CodeEntry({ digits, verify, onCancel, children }: CodeEntryProps): ReactElement {
  const [code, setCode] = useState("");
  const [error, setError] = useState<string>();
  const [isBusy, setBusy] = useState(false);

  const onSubmit = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    if (isBusy) return;
    if (code.length !== digits) return setError(t("Code must be {digits} digits", { digits }));
    setBusy(true);
    await verify(code).catch((failure: ApiFailure) => setError(failureWords(failure)));
    setBusy(false);
  };
  return (
    <form className="stack" noValidate onSubmit={onSubmit}>
      {children}
      <Field
        label={t("{digits}-digit code", { digits })}
        className="code"
        inputMode="numeric"
        autoComplete="one-time-code"
        required
        value={code}
        error={error}
        onChange={({ currentTarget: input }) => {
          input.value = input.value.replace(/\D/g, "").slice(0, digits);
          setCode(input.value);
          setError(undefined);
        }}
      />
      <div className="field-pair">
        <button type="button" className="button" onClick={onCancel}>
          {t("Cancel")}
        </button>
        <button type="submit" className="button primary" aria-busy={isBusy}>
          {t("Verify")}
        </button>
      </div>
    </form>
  );
}

function whereItWent({ channel, sent_to: to }: CodeSent, resends: number): ReactElement {
  const values = { to, resends, b: bold };
  return channel === "sms"
    ? rich(
        "We texted {resends, plural, =0 {a code} other {a new code}} to the number ending in <b>{to}</b>.",
        values,
      )
    : rich("We emailed {resends, plural, =0 {a code} other {a new code}} to <b>{to}</b>.", values);
}

interface CodeFormProps extends Pick<CodeEntryProps, "verify" | "onCancel"> {
  /** Without a channel, the server takes the best that works. */
  send: (channel: CodeChannel | undefined) => Promise<CodeSent>;
  /** A code that is already on its way. Without one, the form sends one as it appears. */
  sent?: CodeSent | undefined;
}

/** Sends a code, says where it went, and takes it back. */
export function CodeForm({ send, sent: given, verify, onCancel }: CodeFormProps): ReactElement {
  const [sent, setSent] = useState(given);
  const [failure, setFailure] = useState<ApiFailure>();
  const [resends, setResends] = useState(0);

  const sendCode = async (channel?: CodeChannel): Promise<void> => {
    setFailure(undefined);
    await send(channel).then(setSent, setFailure);
  };
  // biome-ignore lint/correctness/useExhaustiveDependencies: one code for each time the form appears
  useEffect(() => void (given ?? sendCode()), []);

  const resend = (
    <button
      type="button"
      className="text-link"
      onClick={() =>
        sendCode(sent?.channel === "email" ? "email" : undefined).then(() => setResends(resends + 1))
      }
    >
      {t("Resend Code")}
    </button>
  );
  const problem = failure && (
    <Banner>
      <strong>{t("Something went wrong.")}</strong> {failureWords(failure, t("We could not send your code."))}
    </Banner>
  );
  if (!sent && !failure) return <Spinner />;
  if (!sent) {
    return (
      <div className="stack account-form">
        {problem}
        <button type="button" className="button" onClick={onCancel}>
          {t("Cancel")}
        </button>
        <p className="account-aside">
          {resend} <SupportLink />
        </p>
      </div>
    );
  }
  // A refused resend leaves the earlier code good, so its field stays.
  return (
    <div className="account-form">
      <CodeEntry digits={sent.digits} verify={verify} onCancel={onCancel}>
        {problem || <p role="status">{whereItWent(sent, resends)}</p>}
      </CodeEntry>
      <p className="account-aside">{resend}</p>
      {sent.can_email && (
        <p className="account-aside">
          <button type="button" className="text-link" onClick={() => sendCode("email")}>
            {t("Email me a code instead")}
          </button>
        </p>
      )}
      {resends > 0 && (
        <p className="account-aside">
          {t("Didn't receive a code?")} <SupportLink />
        </p>
      )}
    </div>
  );
}
