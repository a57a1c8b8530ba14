import { createTransport } from "nodemailer";
import { Undeliverable } from "../undeliverable.ts";
import type { Mailer, OutgoingMail } from "./mailer.ts";

/** `url` is `smtp://` or `smtps://`, with any user and password. `from` is a bare address. */
export function smtpMailer(url: string, from: string): Mailer {
  const address = new URL(url);
  const defaults = { connectionTimeout: "10000", greetingTimeout: "10000", socketTimeout: "30000" };
  // Without this a password would go in the clear to a server that offers no STARTTLS.
  for (const [key, value] of Object.entries({
    ...defaults,
    ...(address.password && { requireTLS: "true" }),
  })) {
    if (!address.searchParams.has(key)) address.searchParams.set(key, value);
  }
  const transport = createTransport(address.href);
  return {
    async send({ id, to, fromName, replyTo, ...content }: OutgoingMail): Promise<void> {
      try {
        await transport.sendMail({
          ...content,
          from: { name: fromName, address: from },
          // As objects, addresses are never read as lists.
          to: { name: "", address: to },
          replyTo: replyTo && { name: fromName, address: replyTo },
          messageId: `<${id}@${from.split("@")[1]}>`,
          headers: { "Auto-Submitted": "auto-generated" },
        });
      } catch (error) {
        const {
          command,
          responseCode = 0,
          message,
        } = error as Error & { command?: string; responseCode?: number };
        throw command === "RCPT TO" && responseCode >= 500 ? new Undeliverable(message) : error;
      }
    },
  };
}
