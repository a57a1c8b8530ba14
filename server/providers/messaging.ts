import * as v from "valibot";
import { EmailAddress } from "../../core/contract/staff/params.ts";
import type { Mailer } from "./mail/mailer.ts";
import { smtpMailer } from "./mail/smtp.ts";
import { formGateway, type SmsGateway } from "./sms/gateway.ts";

export function mailerFrom({ SMTP_URL, MAIL_FROM }: NodeJS.ProcessEnv): Mailer | null {
  if (!SMTP_URL) return null;
  if (!/^smtps?:\/\//.test(SMTP_URL) || !URL.canParse(SMTP_URL)) {
    throw new Error("SMTP_URL must look like smtps://user:password@mail.example.com.");
  }
  const from = v.safeParse(EmailAddress, MAIL_FROM);
  if (!from.success)
    throw new Error("With SMTP_URL, MAIL_FROM must be a bare address such as orders@example.com.");
  return smtpMailer(SMTP_URL, from.output);
}

export function smsGatewayFrom({ SMS_URL, SMS_FROM }: NodeJS.ProcessEnv): SmsGateway | null {
  if (!SMS_URL) return null;
  if (!/^https?:\/\//.test(SMS_URL) || !URL.canParse(SMS_URL)) {
    throw new Error("SMS_URL must look like https://user:password@gateway.example.com/messages.");
  }
  if (!SMS_FROM) throw new Error("With SMS_URL, SMS_FROM must be the number that texts come from.");
  return formGateway(SMS_URL, SMS_FROM);
}
