import type { Context } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { baseLanguage } from "../../core/words/languages.ts";
import { cspHash } from "../csp-hash.ts";
import { catalogueFor } from "../features/stores/catalogues.ts";
import { inLanguage } from "../language.ts";

/** For a page that has no store to say which languages it offers. */
export function inAskedLanguage(c: Context, render: () => string): string {
  const language = baseLanguage(c.req.query("language") ?? c.req.query("hostLanguage"));
  return language ? inLanguage(catalogueFor(language), render) : render();
}

/** Serves a page of ours that has no script. Any site may frame it, so that an embed can say what went wrong. */
export function plainPage(c: Context, html: string, status: ContentfulStatusCode): Response {
  const styles = [...html.matchAll(/<style[^>]*>(.*?)<\/style>/gs)].map(([, css = ""]) => cspHash(css));
  return c.html(html, status, {
    "Content-Security-Policy": `default-src 'none'; style-src ${styles.join(" ")}; img-src data:; base-uri 'none'; form-action 'none'`,
    "Cache-Control": "no-store",
  });
}
