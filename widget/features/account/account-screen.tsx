import { useStore } from "@nanostores/react";
import { type ReactElement, useEffect } from "react";
import { t } from "../../../core/words/t.ts";
import { isRoute } from "../../../sdk/protocol/route.ts";
import { $hostOptions } from "../../host/connection.ts";
import { profile } from "../../state/page.ts";
import { PATHS } from "../../state/paths.ts";
import { $route, navigate } from "../../state/route.ts";
import { $user } from "../../state/session.ts";
import { useScreen } from "../../state/use-screen.ts";
import type { View } from "./forms.tsx";
import { ResetForm } from "./reset-form.tsx";
import { type Step, useSignInFlow } from "./sign-in-flow.tsx";
import { SignInPrompt, WithAccounts } from "./sign-in-prompt.tsx";
import { SignOut, signOutTitle } from "./sign-out.tsx";

const FIRST_VIEWS: Record<string, View> = {
  "/register": "create-account",
  "/forgot-password": "forgot-password",
};

/** The account dialogs as pages, for links to point at. */
export function AccountScreen(): ReactElement {
  const { path } = useStore($route);
  const toMenu = (): void => navigate(PATHS.menu, { replace: true });
  return (
    <WithAccounts>
      {path === "/reset-password" ? (
        <ResetScreen />
      ) : path === "/logout" ? (
        <Page title={signOutTitle()} body={<SignOut onDone={toMenu} onCancel={toMenu} />} />
      ) : (
        <SignInScreen key={path} first={FIRST_VIEWS[path] ?? "sign-in"} />
      )}
    </WithAccounts>
  );
}

function goOn(): void {
  const next = new URLSearchParams($route.get().search).get("next");
  navigate(isRoute(next) && !/logout/i.test(next) ? next : profile().afterSignIn, { replace: true });
}

function SignInScreen({ first }: { first: View }): ReactElement {
  const { isBusy, ...step } = useSignInFlow(first, goOn);
  const isDone = useStore($user) !== null && !isBusy && first !== "forgot-password";
  useEffect(() => void (isDone && goOn()), [isDone]);
  if (useStore($hostOptions)?.hostSignsIn) return <SignInPrompt text={t("Use your account on this site.")} />;
  return <Page {...step} />;
}

function ResetScreen(): ReactElement {
  return <Page title={t("Choose a new password")} body={<ResetForm onDone={goOn} />} />;
}

function Page({ title, body }: Step): ReactElement {
  useScreen({ title });
  return (
    <div className="account-page stack">
      <h1 tabIndex={-1}>{title}</h1>
      {body}
    </div>
  );
}
