import { type ReactElement, useState } from "react";
import type { CodeSent, SignedIn } from "../../../core/contract/accounts.ts";
import { t } from "../../../core/words/t.ts";
import { api } from "../../api/request.ts";
import { useQuery } from "../../api/use-query.ts";
import { Icon } from "../../ui/icon.tsx";
import { ForgotForm, type FormProps, RegisterForm, SignInForm, type View } from "./forms.tsx";
import { codeTitle, PhoneCode } from "./phone-code.tsx";
import { PopupWait, PROVIDER_LABELS, startTrip, type Trip } from "./popup.tsx";
import { enterSession } from "./session-keeper.ts";
import { Terms } from "./terms.tsx";

const views = (): Record<View, [title: string, Form: (props: FormProps) => ReactElement]> => ({
  "sign-in": [t("Sign in"), SignInForm],
  "create-account": [t("Create account"), RegisterForm],
  "forgot-password": [t("Forgot password"), ForgotForm],
});

export interface Step {
  title: string;
  body: ReactElement;
}

/** From a guest to a signed-in shopper, for a dialog or a page to frame. `isBusy` once it has a session to finish. */
export function useSignInFlow(first: View, onDone: () => void): Step & { isBusy: boolean } {
  const options = useQuery("GET /sessions/options", {}, { personal: true }).data;
  const [{ view, email, notice }, setPlace] = useState<{
    view: View;
    email: string;
    notice?: string | undefined;
  }>({ view: first, email: "" });
  const [trip, setTrip] = useState<Trip>();
  const [stage, setStage] = useState<"asking" | "entering" | "verifying">("asking");
  const [sent, setSent] = useState<CodeSent>();

  const show: FormProps["show"] = (view, email, notice) => setPlace({ view, email, notice });
  const onSignedIn = async (session: SignedIn): Promise<void> => {
    setStage("entering");
    await enterSession(session);
    if (!session.new_registration || !session.user.has_password) return onDone();
    // A password manager can send the form before the options have come.
    const ways = options ?? (await api("GET /sessions/options", {}).catch(() => null));
    if (ways?.sms || ways?.mail) setStage("verifying");
    else onDone();
  };

  const isBusy = stage !== "asking";
  if (stage === "verifying") {
    return {
      isBusy,
      title: codeTitle(sent),
      body: <PhoneCode onSent={setSent} onDone={onDone} onCancel={onDone} />,
    };
  }
  if (trip) {
    const body = <PopupWait key={trip.attempt} trip={trip} onSignedIn={onSignedIn} onTrip={setTrip} />;
    return {
      isBusy,
      title: t("Sign in with {provider}", { provider: PROVIDER_LABELS[trip.provider.name] }),
      body,
    };
  }

  const [title, Form] = views()[view];
  const form = <Form email={email} show={show} onSignedIn={onSignedIn} />;
  const body =
    view === "forgot-password" ? (
      <div>
        <button type="button" className="back-link" onClick={() => show("sign-in", email)}>
          <Icon name="back" />
          {t("Back to sign in")}
        </button>
        {form}
      </div>
    ) : (
      <div className="stack">
        <div className="account-tabs">
          {(["sign-in", "create-account"] as const).map((name) => (
            <button key={name} type="button" aria-pressed={name === view} onClick={() => show(name, email)}>
              {views()[name][0]}
            </button>
          ))}
        </div>
        {notice && (
          <p className="account-notice" role="status">
            {notice}
          </p>
        )}
        {form}
        {options?.providers.map((provider) => (
          <button
            key={provider.name}
            type="button"
            className="button provider"
            onClick={() => setTrip(startTrip(provider))}
          >
            {t("Continue with {provider}", { provider: PROVIDER_LABELS[provider.name] })}
          </button>
        ))}
        <Terms />
      </div>
    );
  return { isBusy, title, body };
}
