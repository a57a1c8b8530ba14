import { createHash } from "node:crypto";
import { Hono } from "hono";
import type { PublicStore } from "../../core/contract/stores.ts";
import { MODES } from "../../core/modes.ts";
import { type ApiAnswer, type Assets, renderNotFound, renderPage } from "../../widget/app/server-entry.tsx";

/** The widget's pages, rendered from the same API answers that the browser would fetch. */
export function createPages(api: Hono, assets: Assets): Hono {
  const load = async (path: string): Promise<ApiAnswer> => {
    const response = await api.request(path);
    return { status: response.status, body: await response.json() };
  };

  const pages = new Hono();
  pages.get(`${MODES.embedded.prefix}/*`, async (c) => {
    const partnerId = c.req.param("partnerId");
    const found = /^[1-9]\d*$/.test(partnerId ?? "") ? await load(`/stores/${partnerId}`) : null;
    if (found && found.status >= 500) throw new Error("The store could not be read");
    if (found?.status !== 200) return c.html(renderNotFound(assets), 404);

    const { store } = found.body as { store: PublicStore };
    const prefix = MODES.embedded.prefix.replace(":partnerId", String(store.id));
    const page = await renderPage({
      url: new URL(c.req.url),
      mode: "embedded",
      prefix,
      partner: String(store.id),
      store,
      storeIds: [store.id],
      branding: { name: store.name, logo_url: null, home_url: null, links: [] },
      minimumAge: store.checkout_age_minimum,
      serverBase: "",
      theme: null,
      allowedOrigins: store.allowed_origins,
      themeColor: store.custom_theme_color,
      assets,
      load,
    });
    if ("redirect" in page) return c.redirect(page.redirect);

    c.header("Content-Security-Policy", contentSecurityPolicy(page.inlineStyles, store.allowed_origins));
    c.header("Cache-Control", "no-cache");
    // A receipt's address is its key, so it must not travel to picture hosts.
    c.header("Referrer-Policy", "strict-origin");
    c.header("X-Robots-Tag", "noindex,indexifembedded");
    return c.html(page.html, page.status);
  });
  return pages;
}

function contentSecurityPolicy(inlineStyles: string[], allowedOrigins: string[]): string {
  const hashes = inlineStyles.map((css) => `'sha256-${createHash("sha256").update(css).digest("base64")}'`);
  return [
    "default-src 'self'",
    // Shops keep pictures and theme fonts on hosts of their own.
    "img-src * data:",
    "font-src *",
    `style-src * ${hashes.join(" ")}`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    `frame-ancestors 'self' ${allowedOrigins.join(" ")}`.trim(),
  ].join("; ");
}
