import type { ReactElement } from "react";
import type { ApiFailure } from "../../../client/failure.ts";
import type { CodeSent } from "../../../core/contract/accounts.ts";
import { DEMO_CODE } from "../../../core/model/bank.ts";
import { t } from "../../../core/words/t.ts";
import { api } from "../../api/request.ts";
import { bold, rich } from "../../copy/rich.ts";
import { $form } from "../../state/checkout-form.ts";
import { $user } from "../../state/session.ts";
import { CodeEntry, CodeForm } from "../account/code-form.tsx";
import { maskPhone, storeIdHere } from "../account/facts.ts";
import { useAccountForm } from "../account/form.tsx";
import type { FailedStep } from "./errors.ts";
import { ProviderTerms } from "./provider-terms.tsx";
import type { ScreenProps } from "./screens.tsx";

/** The details that the provider asks for. One that it refuses is marked in the form. */
export function MoreInfo({ flow, send, fail, enrol, program }: ScreenProps): ReactElement {
  const user = $user.get();
  const typed = $form.get().customer;
  const unlessOwnField = (failure: ApiFailure, step?: FailedStep): void => {
    if (failure.code === "invalid_account") throw failure;
    fail(failure, step);
  };
  const form = useAccountForm({
    initial: {
      first_name: user?.first_name ?? typed.firstName,
      last_name: user?.last_name ?? typed.lastName,
      phone: maskPhone(user?.phone ?? typed.phone),
      email: user?.email ?? typed.email,
    },
    required: ["first_name", "last_name", "phone", "email"],
    async send(values, edits): Promise<void> {
      // What the profile already has may be newer than this page's copy.
      const details = Object.fromEntries(
        Object.entries(values).filter(([name]) => name in edits || !user?.[name as keyof typeof values]),
      );
      const saved = await api("PATCH /users", { body: { user: details } }).catch((failure: ApiFailure) =>
        unlessOwnField(failure, "update_failed"),
      );
      if (!saved) return;
      $user.set(saved.user);
      if (flow.screen === "more-info") send({ type: "info-saved" });
      else await enrol().catch(unlessOwnField);
    },
  });
  const fields = (
    <>
      {form.field("first_name")}
      {form.field("last_name")}
      {form.field("phone", { hint: t("A mobile number that is not prepaid or VoIP") })}
      {!user?.email && form.field("email")}
    </>
  );
  return (
    <>
      {form.draw(fields, t("Continue"))}
      <ProviderTerms program={program} />
    </>
  );
}

/** Only a text will do. Cancel goes back to the number. */
export function ProvePhone({ send }: ScreenProps): ReactElement {
  const verify = async (code: string): Promise<void> => {
    $user.set((await api("POST /users/multifactor_codes/verify", { body: { code } })).user);
    send({ type: "phone-proved" });
  };
  return (
    <CodeForm
      send={() => api("POST /users/multifactor_codes", { body: { store_id: storeIdHere(), channel: "sms" } })}
      verify={verify}
      onCancel={() => send({ type: "info-refused" })}
    />
  );
}

/** The provider sends and checks this code. */
export function ConfirmCode({ flow, send, fail, close, program }: ScreenProps): ReactElement {
  const verify = (code: string): Promise<void> =>
    api("POST /users/aeropay_accounts/confirm", { body: { code } }).then(
      (bank) => send({ type: "enrolled", bank, codeSent: null }),
      (failure: ApiFailure) => (failure.code === "bank_refused" ? fail(failure) : Promise.reject(failure)),
    );
  const resend = async (): Promise<CodeSent> => {
    const { code_sent, ...bank } = await api("POST /users/aeropay_accounts", {});
    send({ type: "enrolled", bank, codeSent: code_sent });
    return code_sent ?? (flow.codeSent as CodeSent);
  };
  if (program.environment !== "demo")
    return <CodeForm sent={flow.codeSent} send={resend} verify={verify} onCancel={close} />;
  return (
    <CodeEntry digits={DEMO_CODE.length} verify={verify} onCancel={close}>
      <p>
        {rich("The sandbox bank sends no text. Its code is <b>{code}</b>.", { code: DEMO_CODE, b: bold })}
      </p>
    </CodeEntry>
  );
}
