import type { ReactElement } from "react";
import type { CodeChannel, CodeSent } from "../../../core/contract/accounts.ts";
import { t } from "../../../core/words/t.ts";
import { api } from "../../api/request.ts";
import { $user } from "../../state/session.ts";
import { CodeForm } from "./code-form.tsx";
import { storeIdHere } from "./facts.ts";

interface PhoneCodeProps {
  /** A number that the profile takes once the code is entered. */
  newPhone?: string | undefined;
  /** Insists on one way. */
  channel?: CodeChannel;
  onSent?: (sent: CodeSent) => void;
  onDone: () => void;
  onCancel: () => void;
}

/** An emailed code shows who the shopper is, and nothing about their number. */
export function codeTitle(sent: Pick<CodeSent, "channel"> | undefined): string {
  return sent?.channel === "sms" ? t("Verify your phone number") : t("Verify your identity");
}

export function PhoneCode({
  newPhone,
  channel: insisted,
  onSent,
  onDone,
  onCancel,
}: PhoneCodeProps): ReactElement {
  const send = async (channel: CodeChannel | undefined): Promise<CodeSent> => {
    const sent = await api("POST /users/multifactor_codes", {
      body: { new_phone: newPhone, store_id: storeIdHere(), channel: insisted ?? channel },
    });
    onSent?.(sent);
    return sent;
  };
  const verify = async (code: string): Promise<void> => {
    $user.set((await api("POST /users/multifactor_codes/verify", { body: { code } })).user);
    onDone();
  };
  return <CodeForm send={send} verify={verify} onCancel={onCancel} />;
}
