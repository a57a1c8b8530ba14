import type { ReactNode } from "react";
import { type ReactElement, useState } from "react";
import type { SignedIn } from "../../../core/contract/accounts.ts";
import { ACCOUNT_MESSAGES } from "../../../core/rules/account.ts";
import { t } from "../../../core/words/t.ts";
import { api } from "../../api/request.ts";
import { rich } from "../../copy/rich.ts";
import { page, profile } from "../../state/page.ts";
import { registration, storeIdHere } from "./facts.ts";
import { useAccountForm } from "./form.tsx";

export type View = "sign-in" | "create-account" | "forgot-password";

export interface FormProps {
  /** Typed in the view before. */
  email: string;
  show: (view: View, email: string, notice?: string) => void;
  onSignedIn: (session: SignedIn) => Promise<void>;
}

export function SignInForm({ email, show, onSignedIn }: FormProps): ReactElement {
  const { field, draw, values } = useAccountForm({
    initial: { email, current_password: "" },
    required: ["email", "current_password"],
    failure: t("There was an error logging in."),
    send: async ({ email, current_password: password }) =>
      onSignedIn(await api("POST /sessions", { body: { user: { email, password } } })),
  });
  return draw(
    <>
      {field("email", { autoComplete: "username" })}
      <div>
        {field("current_password", { label: t("Password") })}
        <button
          type="button"
          className="text-link forgot"
          onClick={() => show("forgot-password", values.email)}
        >
          {t("Forgot password?")}
        </button>
      </div>
    </>,
    t("Sign in"),
  );
}

export function RegisterForm({ email, show, onSignedIn }: FormProps): ReactElement {
  const [wantsPromotions, setWantsPromotions] = useState(false);
  const { field, draw, values, errors } = useAccountForm({
    initial: { email, phone: "", password: "" },
    required: ["email", "phone", "password"],
    failure: t("There was an error creating your account."),
    async send(user): Promise<void> {
      const body = { user: { ...user, ...registration() }, promotions_opt_out: !wantsPromotions };
      await onSignedIn(await api("POST /users", { body }));
    },
  });
  const signInLink = (label: ReactNode): ReactElement => (
    <button type="button" className="text-link" onClick={() => show("sign-in", values.email)}>
      {label}
    </button>
  );
  return (
    <div>
      {draw(
        <>
          <div>
            {field("email")}
            {errors.email === ACCOUNT_MESSAGES.emailTaken && signInLink(t("Sign in"))}
          </div>
          {field("phone", { hint: t("Used only for reservation notices.") })}
          {field("password", { label: t("Password") })}
          {profile().offersPromotions && (
            <label className="check">
              <input
                type="checkbox"
                checked={wantsPromotions}
                onChange={(event) => setWantsPromotions(event.currentTarget.checked)}
              />
              {t("Send me promotional emails")}
            </label>
          )}
        </>,
        t("Sign up"),
      )}
      <p className="account-aside">
        {rich("Already registered? <link>Sign In</link>", { link: signInLink })}
      </p>
    </div>
  );
}

export function ForgotForm({ email, show }: FormProps): ReactElement {
  const { field, draw, values } = useAccountForm({
    initial: { email },
    required: ["email"],
    failure: t("There was an error trying to initiate the reset."),
    async send({ email }): Promise<void> {
      const store_id = storeIdHere() ?? (profile().isMarketplace ? undefined : page().storeIds[0]);
      const { success } = await api("POST /reset_password_request", {
        body: { email, store_id, partner_config_id: page().configId },
      });
      show("sign-in", email, success.message);
    },
  });
  return (
    <div className="stack">
      <p className="muted">{t("We will email you a link to choose a new password.")}</p>
      {draw(field("email"), t("Submit"))}
      <button type="button" className="button quiet" onClick={() => show("sign-in", values.email)}>
        {t("Cancel")}
      </button>
    </div>
  );
}
