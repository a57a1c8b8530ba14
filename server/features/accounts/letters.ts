import { withLanguage } from "../../../core/words/catalogue.ts";
import { t } from "../../../core/words/t.ts";
import type { Services } from "../../services.ts";
import { mailTo } from "../outbox/compose.ts";
import type { Message } from "../outbox/queue.ts";
import { findStore } from "../stores/queries.ts";

/** Messages about an account belong to no store's delivery log, whoever they are signed by. */

export async function senderName({ db, settings }: Services, storeId?: number | null): Promise<string> {
  const store = storeId ? await findStore(db, storeId) : undefined;
  return store?.name ?? new URL(settings.publicUrl).hostname;
}

export function codeText(phone: string, sender: string, code: string): Message {
  const text = t("{code} is your code for {sender}. It works for 10 minutes. Never share it.", {
    code,
    sender,
  });
  return { channel: "sms", store_id: null, recipient: phone, subject: "Code", payload: { text } };
}

/** The code stays out of the subject, which lock screens and mail logs show. */
export function codeMail(email: string, fromName: string, code: string): Message {
  return mailTo(email, null, {
    fromName,
    heading: t("Your verification code"),
    paragraphs: [
      t("Your code is {code}.", { code }),
      t("It works once, for 10 minutes. Nobody from the store will ask for it."),
    ],
  });
}

export function resetMail(email: string, fromName: string, url: string): Message {
  return mailTo(email, null, {
    fromName,
    heading: t("Reset your password"),
    paragraphs: [
      t("Someone asked to reset the password of your account. The link works once, for an hour."),
      t("If it was not you, there is nothing to do."),
    ],
    action: { label: t("Choose a new password"), url: withLanguage(url) },
  });
}
