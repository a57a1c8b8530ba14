import { type CheckedTheme, readTheme } from "../ui/read-theme.ts";
import { themeRules } from "./theme-rules.ts";

const FONT_FILE = /\.(woff2?|[ot]tf)([?#]|$)/i;

let loadedFont: { key: string; remove: () => void } | undefined;

/** Restyles the running widget, and returns what was wrong with the theme. */
export function applyTheme(sheet: CSSStyleSheet, given: unknown, storeColor: string | null): string[] {
  const { theme, problems } = readTheme(given);
  // Rule by rule, since the page's policy allows no inline style but the one that it arrived with.
  while (sheet.cssRules.length > 0) sheet.deleteRule(0);
  for (const rule of themeRules(theme, storeColor)) sheet.insertRule(rule, sheet.cssRules.length);

  const key = `${theme["font.fontFamily"]} ${theme["font.url"]}`;
  if (key !== loadedFont?.key) {
    loadedFont?.remove();
    loadedFont = { key, remove: loadFont(theme) };
  }
  return problems;
}

/** Only an allowed host gets here. A font named in the page's address is never loaded: anyone can send a link. */
function loadFont({ "font.url": url, "font.fontFamily": families }: CheckedTheme): () => void {
  if (!url) return () => {};
  if (!FONT_FILE.test(url)) {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: url });
    document.head.append(link);
    return () => link.remove();
  }
  const [family = ""] = (families ?? "").replaceAll('"', "").split(",");
  const face = new FontFace(family, `url("${url}")`, { display: "swap" });
  document.fonts.add(face);
  return () => document.fonts.delete(face);
}
