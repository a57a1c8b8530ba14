import { type ReactElement, useState } from "react";
import { t } from "../../../core/words/t.ts";
import { signOut } from "./session-keeper.ts";

export const signOutTitle = (): string => t("Sign out?");

export function SignOut({ onDone, onCancel }: { onDone: () => void; onCancel: () => void }): ReactElement {
  const [isBusy, setBusy] = useState(false);
  const confirm = async (): Promise<void> => {
    setBusy(true);
    await signOut();
    onDone();
  };
  return (
    <div className="stack">
      <p>{t("Shopping experience may be limited.")}</p>
      <div className="field-pair">
        <button type="button" className="button" onClick={onCancel}>
          {t("Cancel")}
        </button>
        <button type="button" className="button primary" aria-busy={isBusy} onClick={confirm}>
          {t("Sign out")}
        </button>
      </div>
    </div>
  );
}
