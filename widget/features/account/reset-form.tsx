import { type ReactElement, useState } from "react";
import { Link } from "wouter";
import type { ApiFailure } from "../../../client/failure.ts";
import type { Fault, ResetStake } from "../../../core/faults/fault.ts";
import { formatList } from "../../../core/words/formats.ts";
import { messages, t } from "../../../core/words/t.ts";
import { api } from "../../api/request.ts";
import { bold, rich } from "../../copy/rich.ts";
import { notify } from "../../state/notices.ts";
import { CodeForm } from "./code-form.tsx";
import { failureWords, useAccountForm } from "./form.tsx";
import { enterSession } from "./session-keeper.ts";

type Unproved = Fault<"reset_unproved">["params"];
type Finish = (proof: { code: string } | { start_afresh: true }) => Promise<void>;

const STAKE_WORDS: Record<ResetStake, string> = messages({
  bank: "linked bank",
  photos: "ID photos",
  wallets: "unlocked store rewards",
  sign_ins: "Google or Apple sign-in",
});

export function ResetForm({ onDone }: { onDone: () => void }): ReactElement {
  const [token] = useState(() => location.hash.slice(1));
  const [unproved, setUnproved] = useState<Unproved>();
  const reset = async (password: string, proof = {}): Promise<void> => {
    await enterSession(await api("POST /reset_password", { body: { token, password, ...proof } }));
    onDone();
    notify(t("Your password has been changed."));
  };
  const { field, draw, values } = useAccountForm({
    initial: { password: "" },
    required: ["password"],
    send: ({ password }) =>
      reset(password).catch((failure: ApiFailure) => {
        const found = failure.faults.find((it) => it.code === "reset_unproved");
        if (!found) throw failure;
        setUnproved(found.params);
      }),
  });
  if (unproved)
    return <Prove {...unproved} token={token} finish={(proof) => reset(values.password, proof)} />;
  return (
    <div>
      {token ? (
        draw(field("password"), t("Save password"))
      ) : (
        <p>{t("Please open the link in the email that we sent you.")}</p>
      )}
      <p className="account-aside">
        <Link className="text-link" href="/forgot-password">
          {t("Ask for a new link")}
        </Link>
      </p>
    </div>
  );
}

function Prove(props: Unproved & { token: string; finish: Finish }): ReactElement {
  const { at_stake, phone_ending, token, finish } = props;
  const [isTexting, setTexting] = useState(false);
  const stakes = formatList(at_stake.map((stake) => STAKE_WORDS[stake]));
  const startAfresh = (): Promise<void> =>
    finish({ start_afresh: true }).catch((failure: ApiFailure) => notify(failureWords(failure)));
  if (isTexting) {
    return (
      <CodeForm
        send={() => api("POST /reset_password/code", { body: { token } })}
        verify={(code) => finish({ code })}
        onCancel={() => setTexting(false)}
      />
    );
  }
  return (
    <div className="stack">
      <p role="alert">
        {rich("This email was never verified, so to be safe a new password removes your <b>{stakes}</b>.", {
          stakes,
          b: bold,
        })}{" "}
        {phone_ending &&
          t("To keep everything, enter a code that we text to the number ending in {phoneEnding}.", {
            phoneEnding: phone_ending,
          })}
      </p>
      {phone_ending && (
        <button type="button" className="button primary" onClick={() => setTexting(true)}>
          {t("Text me a code")}
        </button>
      )}
      <button type="button" className="button danger" onClick={startAfresh}>
        {t("Remove and continue")}
      </button>
    </div>
  );
}
