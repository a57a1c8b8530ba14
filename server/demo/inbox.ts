import type { HttpBindings } from "@hono/node-server";
import { type Context, Hono } from "hono";
import { html, raw } from "hono/html";
import type { Mailer, OutgoingMail } from "../providers/mail/mailer.ts";

const KEPT = 50;
/** Mail is styled by attributes. Nothing runs, and nothing is fetched. */
const POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/** A mailer that sends nothing, and the page that shows what it was given. */
export function demoInbox(): { mailer: Mailer; page: Hono } {
  const mails: OutgoingMail[] = [];
  const page = new Hono().get("/inbox", (c) => {
    if (!isLocal(c)) return c.text("The demo inbox opens only on the machine that runs the demo.", 403);
    c.header("Cache-Control", "no-store");
    c.header("Content-Security-Policy", POLICY);
    return c.html(render(mails));
  });
  const send = async (mail: OutgoingMail): Promise<void> => {
    mails.unshift(mail);
    mails.splice(KEPT);
  };
  return { mailer: { send }, page };
}

/** The inbox holds password links, so a demo that is shown on a network must not show it. */
function isLocal(c: Context): boolean {
  const { remoteAddress = "" } = (c.env as HttpBindings).incoming.socket;
  return (
    /^(::1$|(::ffff:)?127\.)/.test(remoteAddress) &&
    ["localhost", "127.0.0.1", "[::1]"].includes(new URL(c.req.url).hostname) &&
    !c.req.header("X-Forwarded-For")
  );
}

function render(mails: OutgoingMail[]): ReturnType<typeof html> {
  const items = mails.map(
    (mail, index) => html`<details ${index === 0 && "open"}>
      <summary><strong>${mail.subject}</strong> <span>to ${mail.to}</span></summary>${raw(mail.html)}
    </details>`,
  );
  return html`<!doctype html>
    <html lang="en">
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>Demo inbox</title>
      <style>
        body { max-width: 680px; margin: 0 auto; padding: 16px; background: #f4f5f1; color: #1d241f; font: 16px/1.5 system-ui, sans-serif }
        details { margin: 12px 0; border: 1px solid #dcdfd8; border-radius: 12px; background: #fff; overflow-wrap: anywhere }
        summary { padding: 12px 16px; cursor: pointer }
        summary span, main > p { color: #59635c }
        main > p a { color: #24553b }
      </style>
      <main>
        <h1>Demo inbox</h1>
        <p>The demo sends no mail. What it would have sent shows here. <a href="/inbox">Check for new mail</a></p>
        ${items.length > 0 ? items : html`<p>Nothing yet. Place an order in <a href="/">the demo shop</a>.</p>`}
      </main>
    </html>`;
}
