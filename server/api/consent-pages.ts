import { type Context, Hono } from "hono";
import { html, raw } from "hono/html";
import { catalogue } from "../../core/words/catalogue.ts";
import { t } from "../../core/words/t.ts";
import { cspHash } from "../csp-hash.ts";
import { findConsent, withdraw } from "../features/consent/consents.ts";
import type { Services } from "../services.ts";

const STYLE = `body{max-width:28rem;margin:15vh auto;padding:0 16px;font:16px/1.5 system-ui,sans-serif}h1{font-size:24px;line-height:1.25}
button{min-height:44px;padding:0 20px;border:0;border-radius:8px;background:#24553b;color:#fff;font:inherit}:root{color-scheme:light dark}`;

function page(
  c: Context,
  status: 200 | 404,
  title: string,
  text: string,
  button?: string,
): Response | Promise<Response> {
  return c.html(
    html`<!doctype html><html lang="${catalogue().language}"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
      <title>${title}</title><link rel="icon" href="data:,"><style>${raw(STYLE)}</style>
      <main><h1>${title}</h1><p>${text}</p>${button && html`<form method="post"><button>${button}</button></form>`}</main>`,
    status,
    {
      "Content-Security-Policy": `default-src 'none'; img-src data:; style-src ${cspHash(STYLE)}; form-action 'self'; frame-ancestors 'none'`,
      "Cache-Control": "no-store",
      "Referrer-Policy": "no-referrer",
      "X-Robots-Tag": "noindex",
    },
  );
}

/** Mail scanners open links, so only the `POST` withdraws. It also serves as a mail's one-click unsubscribe. */
export function consentPages({ db, now }: Services, spendLimit: (c: Context) => Promise<void>): Hono {
  return new Hono().on(["GET", "POST"], "/:token{[\\w-]{1,40}}", async (c) => {
    await spendLimit(c);
    const consent = await findConsent(db, c.req.param("token"));
    if (!consent)
      return page(
        c,
        404,
        t("This link did not work"),
        t("Part of it may be missing, or its account was deleted."),
      );
    if (c.req.method === "GET")
      return page(
        c,
        200,
        t("Stop marketing messages?"),
        t("News of your own orders comes either way."),
        t("Stop marketing messages"),
      );
    await withdraw(db, consent, now());
    return page(
      c,
      200,
      t("You have withdrawn your consent"),
      t("The store may need a few days to update its mailing list."),
    );
  });
}
