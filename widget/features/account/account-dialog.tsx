import { useStore } from "@nanostores/react";
import { type ReactElement, useEffect } from "react";
import { $dialog, closeDialog } from "../../state/dialogs.ts";
import { PATHS } from "../../state/paths.ts";
import { navigate } from "../../state/route.ts";
import { $accountsOn, $afterwards } from "../../state/session.ts";
import { Dialog } from "../../ui/dialog.tsx";
import type { View } from "./forms.tsx";
import { type Step, useSignInFlow } from "./sign-in-flow.tsx";
import { SignOut, signOutTitle } from "./sign-out.tsx";

export function AccountDialog(): ReactElement {
  const name = useStore($dialog);
  const isOn = useStore($accountsOn);
  useEffect(() => void (isOn || closeDialog()), [isOn]);
  if (name !== "logout") return <SignInDialog first={name === "register" ? "create-account" : "sign-in"} />;
  return (
    <Framed
      title={signOutTitle()}
      body={<SignOut onDone={() => navigate(PATHS.menu)} onCancel={closeDialog} />}
    />
  );
}

function carryOn(): void {
  const then = $afterwards.get();
  $afterwards.set(undefined);
  closeDialog();
  then?.();
}

function SignInDialog({ first }: { first: View }): ReactElement {
  const { isBusy, ...step } = useSignInFlow(first, carryOn);
  return <Framed {...step} onClose={isBusy ? carryOn : closeDialog} />;
}

function Framed({ title, body, onClose = closeDialog }: Step & { onClose?: () => void }): ReactElement {
  return (
    <Dialog title={title} placement="centre" onClose={onClose}>
      <div className="dialog-body">{body}</div>
    </Dialog>
  );
}
