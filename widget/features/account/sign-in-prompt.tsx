import { useStore } from "@nanostores/react";
import type { ReactElement } from "react";
import type { User } from "../../../core/contract/accounts.ts";
import { t } from "../../../core/words/t.ts";
import { $accountsOn, $sessionKnown, $user, openSignIn } from "../../state/session.ts";
import { useScreen } from "../../state/use-screen.ts";
import { EmptyState, Spinner } from "../../ui/states.tsx";
import { NotFound } from "../common/not-found.tsx";

/** Draws its child on a page that has accounts. Elsewhere there is no such screen. */
export function WithAccounts({ children }: { children: ReactElement }): ReactElement {
  const [isKnown, isOn] = [useStore($sessionKnown), useStore($accountsOn)];
  if (!isKnown) return <Spinner />;
  return isOn ? children : <NotFound />;
}

/** A whole screen that is for signed-in shoppers. A guest is asked to sign in, and stays at its address. */
export function WithUser({
  prompt,
  children,
}: {
  prompt: string;
  children: (user: User) => ReactElement;
}): ReactElement {
  const user = useStore($user);
  return (
    <WithAccounts>
      {user ? <div key={user.id}>{children(user)}</div> : <SignInPrompt text={prompt} />}
    </WithAccounts>
  );
}

export function SignInPrompt({ text }: { text: string }): ReactElement {
  useScreen({ title: t("Sign in") });
  return (
    <EmptyState icon="user" title={t("Please sign in")} text={text}>
      <button type="button" className="button primary" onClick={() => openSignIn()}>
        {t("Sign in")}
      </button>
    </EmptyState>
  );
}
