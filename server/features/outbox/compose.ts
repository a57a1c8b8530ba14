import { html } from "hono/html";
import { catalogue } from "../../../core/words/catalogue.ts";
import { t } from "../../../core/words/t.ts";
import type { Mail } from "../../providers/mail/mailer.ts";
import type { Message } from "./queue.ts";

export interface Letter {
  fromName: string;
  replyTo?: string | undefined;
  heading: string;
  paragraphs: string[];
  /** Label and amount. The last row is the total. */
  rows?: [string, string][];
  action?: { label: string; url: string };
  /** Small print, such as a state's warning. */
  notices?: string[];
  /** A small link at the foot. */
  footer?: { label: string; url: string } | undefined;
}

/** The same letter as plain text and as HTML. The template escapes every value. */
function compose({
  fromName,
  replyTo,
  heading,
  paragraphs,
  rows = [],
  action,
  notices = [],
  footer,
}: Letter): Mail {
  const text = [
    heading,
    ...paragraphs,
    rows.map(([label, value]) => t("{label}: {value}", { label, value })).join("\n"),
    ...[action, footer].map((link) => link && t("{label}: {value}", { label: link.label, value: link.url })),
    ...notices,
  ];
  const tableRows = rows.map(
    (
      [label, amount],
      index,
    ) => html`<tr style="border-top:1px solid #e3e6e1;font-weight:${index === rows.length - 1 ? 700 : 400}">
      <td style="padding:8px 12px 8px 0">${label}</td><td align="right" style="white-space:nowrap">${amount}</td>
    </tr>`,
  );
  const page = html`<div lang="${catalogue().language}" style="max-width:520px;margin:0 auto;padding:24px 16px;color:#1d241f;font:16px/1.5 system-ui,sans-serif">
    <p style="margin:0;color:#59635c">${fromName}</p>
    <h1 style="margin:4px 0 16px;font-size:22px;line-height:1.25">${heading}</h1>
    ${paragraphs.map((paragraph) => html`<p style="white-space:pre-line">${paragraph}</p>`)}
    ${rows.length > 0 && html`<table width="100%" style="border-collapse:collapse;font:inherit">${tableRows}</table>`}
    ${
      action &&
      html`<p style="margin-top:24px"><a href="${action.url}" style="display:inline-block;padding:10px 20px;border-radius:8px;background:#24553b;color:#fff;text-decoration:none">${action.label}</a></p>`
    }
    ${notices.map((notice) => html`<p style="margin-top:24px;font-size:14px;white-space:pre-line">${notice}</p>`)}
    ${footer && html`<p style="margin-top:24px;font-size:14px"><a href="${footer.url}" style="color:#59635c">${footer.label}</a></p>`}
  </div>`;
  return { fromName, replyTo, text: text.filter(Boolean).join("\n\n"), html: String(page) };
}

/** A letter whose heading is its subject too. */
export function mailTo(recipient: string, storeId: number | null, letter: Letter): Message {
  return { channel: "mail", store_id: storeId, recipient, subject: letter.heading, payload: compose(letter) };
}
