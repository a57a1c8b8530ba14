import type { ReactElement } from "react";
import { Link } from "wouter";
import type { RequestOf } from "../../../client/calls.ts";
import type { CodeChannel, User } from "../../../core/contract/accounts.ts";
import { t } from "../../../core/words/t.ts";
import { api } from "../../api/request.ts";
import { useQuery } from "../../api/use-query.ts";
import { closeDialog, showDialog } from "../../state/dialogs.ts";
import { notify } from "../../state/notices.ts";
import { navigate } from "../../state/route.ts";
import { $user } from "../../state/session.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { maskPhone } from "../account/facts.ts";
import { useAccountForm } from "../account/form.tsx";
import { codeTitle, PhoneCode } from "../account/phone-code.tsx";
import { AvatarField } from "./avatar-field.tsx";

export async function saveProfile(body: RequestOf<"PATCH /users">["body"]): Promise<void> {
  $user.set((await api("PATCH /users", { body })).user);
  notify(t("Profile has been updated."));
}

export function EditProfile({ user }: { user: User }): ReactElement {
  const { field, draw, values, forgetEdits } = useAccountForm({
    initial: {
      first_name: user.first_name ?? "",
      last_name: user.last_name ?? "",
      nickname: user.nickname ?? "",
      email: user.email ?? "",
      phone: maskPhone(user.phone ?? ""),
      current_password: "",
    },
    required: user.email === null ? [] : ["email"],
    // Another device may have changed the rest.
    async send(_, { email, ...edits }): Promise<void> {
      await saveProfile({ user: { ...edits, ...(email && { email }) } });
      forgetEdits();
    },
  });
  const hasNewEmail = values.email.trim().toLowerCase() !== user.email;
  return (
    <div className="stack">
      {draw(
        <>
          <div className="field-pair">
            {field("first_name")}
            {field("last_name")}
          </div>
          {field("nickname", { hint: t("Shown on the reviews that you write.") })}
          {field("email")}
          {hasNewEmail &&
            user.has_password &&
            field("current_password", { hint: t("Needed to change your email.") })}
          {field("phone", { hint: t("Used only for reservation notices.") })}
        </>,
        t("Save"),
      )}
      <Verification user={user} />
      <AvatarField user={user} />
    </div>
  );
}

function Verification({ user }: { user: User }): ReactElement {
  const options = useQuery("GET /sessions/options", {}, { personal: true }).data;
  const row = (channel: CodeChannel, isVerified: boolean): ReactElement =>
    isVerified ? (
      <p className="with-icon muted">
        <Icon name="check" />
        {channel === "sms" ? t("Your phone number is verified.") : t("Your email is verified.")}
      </p>
    ) : (
      <button type="button" className="button" onClick={() => showDialog(<CodeDialog channel={channel} />)}>
        {channel === "sms" ? t("Verify your phone number") : t("Verify your email")}
      </button>
    );
  return (
    <>
      {options?.mail && user.email && row("email", user.email_verified)}
      {options?.sms && user.phone && row("sms", user.phone_verified)}
    </>
  );
}

function CodeDialog({ channel }: { channel: CodeChannel }): ReactElement {
  return (
    <Dialog title={codeTitle({ channel })} placement="centre" onClose={closeDialog}>
      <div className="dialog-body">
        <PhoneCode channel={channel} onDone={closeDialog} onCancel={closeDialog} />
      </div>
    </Dialog>
  );
}

export function ChangePassword({ user }: { user: User }): ReactElement {
  const { field, draw } = useAccountForm({
    initial: { current_password: "", password: "" },
    required: ["current_password", "password"],
    async send(passwords): Promise<void> {
      await saveProfile({ user: passwords });
      navigate("/profile");
    },
  });
  if (!user.has_password) return <p>{t("This account signs in without a password.")}</p>;
  return (
    <div>
      {draw(
        <>
          {field("current_password")}
          {field("password", { hint: t("At least 10 characters. Your other devices will be signed out.") })}
        </>,
        t("Change password"),
      )}
      <Link className="text-link" href="/forgot-password">
        {t("Forgot password?")}
      </Link>
    </div>
  );
}
