import { type Context, type Handler, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { html, raw } from "hono/html";
import { MAX_BODY_BYTES } from "../../core/contract/endpoint.ts";
import { catalogue } from "../../core/words/catalogue.ts";
import { t } from "../../core/words/t.ts";
import { ApiError } from "../api-error.ts";
import { cspHash } from "../csp-hash.ts";
import { finishPopup, languageOfState, startPopup } from "../features/accounts/popup.ts";
import { catalogueFor } from "../features/stores/catalogues.ts";
import { inLanguage } from "../language.ts";
import type { SignInProvider } from "../providers/oidc/provider.ts";
import type { Services } from "../services.ts";

interface Outcome {
  heading: string;
  text: string;
  /** For the widget that opened the popup. */
  result: { code: string } | { failure: "cancelled" | "failed" };
}

/** "/" is this page's own origin, so no other site that opens the popup hears anything. */
const SCRIPT = `opener?.postMessage({ coldframeSignIn: JSON.parse(document.body.dataset.result) }, "/")`;
const STYLE = `body{margin:0;color:#1d241f;font:16px/1.5 system-ui,sans-serif;text-align:center;text-wrap:balance}
main{max-width:22rem;margin:18vh auto 0;padding:0 24px}h1{font-size:22px;line-height:1.25}
strong{display:block;padding:16px;border-radius:12px;background:#f1f3f0;font-size:36px;letter-spacing:.15em}
@media (prefers-color-scheme:dark){body{background:#151917;color:#e6e7e6}strong{background:#222624}}`;

/** No Cross-Origin-Opener-Policy, which would cut the popup off from the widget. */
const HEADERS = {
  "Content-Security-Policy": `default-src 'none'; script-src ${cspHash(SCRIPT)}; style-src ${cspHash(STYLE)}; frame-ancestors 'none'`,
  "Cache-Control": "no-store",
  "Referrer-Policy": "no-referrer",
};

const CANCELLED = ["access_denied", "user_cancelled_authorize"];
const startAgain = (): string => t("Close this window and try again. Your bag is safe.");

/** The two pages of the sign-in popup. They need no cookie and no storage. */
export function popupPages(services: Services, spendLimit: (c: Context) => Promise<void>): Hono {
  const pages = new Hono();
  for (const provider of services.signInProviders) {
    const guarded =
      (step: (c: Context) => Promise<Response>): Handler =>
      async (c) => {
        const answer = async (): Promise<Response> => {
          try {
            await spendLimit(c);
            return await step(c);
          } catch (error) {
            if (error instanceof ApiError) return show(c, failed(provider, error.message));
            services.log.warn({ provider: provider.name, error: (error as Error).message }, "sign-in failed");
            return show(c, failed(provider));
          }
        };
        // The provider's answer carries nothing of ours but the state.
        const form = c.req.method === "POST" ? new URLSearchParams(await c.req.text()) : undefined;
        const language = languageOfState(form?.get("state") ?? c.req.query("state") ?? "");
        return language ? inLanguage(catalogueFor(language), answer) : answer();
      };

    pages.get(
      `/${provider.name}/start`,
      guarded(async (c) => {
        const attempt = c.req.query("attempt") ?? "";
        if (!/^[\w-]{32,128}$/.test(attempt)) return show(c, failed(provider));
        c.header("Cache-Control", "no-store");
        return c.redirect(await startPopup(services, provider, attempt));
      }),
    );

    // Apple posts a form, and Google redirects: a POST to its address is a call of the API.
    pages.on(
      provider.name === "apple" ? ["GET", "POST"] : ["GET"],
      `/${provider.name}/callback`,
      bodyLimit({ maxSize: MAX_BODY_BYTES, onError: (c) => show(c, failed(provider)) }),
      guarded(async (c) => {
        const answer = new URLSearchParams(
          c.req.method === "POST" ? await c.req.text() : new URL(c.req.url).search,
        );
        if (CANCELLED.includes(answer.get("error") ?? "")) {
          return show(c, {
            heading: t("Sign-in cancelled"),
            text: startAgain(),
            result: { failure: "cancelled" },
          });
        }
        const code = await finishPopup(services, provider, answer);
        if (code === null) return show(c, failed(provider));
        const text = t(
          "Enter this code on the page where you chose to sign in. Never give it to anyone who asks for it.",
        );
        return show(c, { heading: t("One more step"), text, result: { code } });
      }),
    );
  }
  return pages;
}

function failed({ label }: SignInProvider, text = startAgain()): Outcome {
  return { heading: t("{label} login failed", { label }), text, result: { failure: "failed" } };
}

async function show(c: Context, { heading, text, result }: Outcome): Promise<Response> {
  const page = html`<!doctype html><html lang="${catalogue().language}"><meta charset="utf-8">
    <meta name="viewport" content="width=device-width,initial-scale=1">
    <title>${heading}</title><style>${raw(STYLE)}</style>
    <body data-result="${JSON.stringify(result)}">
      <main><h1>${heading}</h1>${"code" in result && html`<strong>${result.code}</strong>`}<p>${text}</p></main>
      <script>${raw(SCRIPT)}</script>
    </body></html>`;
  return c.html(await page, "code" in result ? 200 : 400, HEADERS);
}
