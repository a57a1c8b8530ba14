import { type ReactElement, useState } from "react";
import { signOut } from "./session-keeper.ts";

export const SIGN_OUT_TITLE = "Sign out?";

export function SignOut({ onDone, onCancel }: { onDone: () => void; onCancel: () => void }): ReactElement {
  const [isBusy, setBusy] = useState(false);
  const confirm = async (): Promise<void> => {
    setBusy(true);
    await signOut();
    onDone();
  };
  return (
    <div className="stack">
      <p>Shopping experience may be limited.</p>
      <div className="field-pair">
        <button type="button" className="button" onClick={onCancel}>
          Cancel
        </button>
        <button type="button" className="button primary" aria-busy={isBusy} onClick={confirm}>
          Sign out
        </button>
      </div>
    </div>
  );
}
