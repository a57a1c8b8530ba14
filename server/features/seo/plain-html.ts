import { escapeUTF8 } from "entities";
import { Parser } from "htmlparser2";

const KEPT = new Set(
  "a article dd del div dl dt h1 h2 h3 li nav ol p s section small strong table tbody td th thead tr ul".split(
    " ",
  ),
);
/** These do nothing without the app, and go with all that they hold. */
const CONTROLS = new Set("button fieldset form input script search select style svg textarea".split(" "));
const APP_ONLY = /(^| )(layer|sidebar|toolbar|header-actions|shopping-for|selection)( |$)/;

/** The widget's markup as a document that reads well in any site's styles. Only links that leave the frame stay. */
export function plainHtml(markup: string): string {
  const parts: string[] = [];
  const open: { end: string; isOut: boolean }[] = [];
  new Parser({
    onopentag(name, { class: classes = "", href = "", src = "", alt = "" }): void {
      const isOut = open.at(-1)?.isOut || CONTROLS.has(name) || APP_ONLY.test(classes);
      const isKept = !isOut && KEPT.has(name) && (name !== "a" || /^(https?|tel):/.test(href));
      // The app's styles put space between neighbours.
      open.push({ end: isKept ? `</${name}> ` : " ", isOut });
      if (isKept) parts.push(name === "a" ? `<a href="${escapeUTF8(href)}">` : `<${name}>`);
      // A card's picture has no `alt`, and would be fetched only to be replaced by the frame.
      else if (name === "img" && !isOut && alt && /\bphoto\b/.test(classes))
        parts.push(`<img src="${escapeUTF8(src)}" alt="${escapeUTF8(alt)}" width="300" loading="lazy">`);
    },
    ontext: (text) => void (open.at(-1)?.isOut || parts.push(escapeUTF8(text))),
    onclosetag: () => void parts.push(open.pop()?.end ?? ""),
  }).end(markup);

  let html = parts.join("").replace(/\s+/g, " ");
  for (let before = ""; before !== html; )
    [before, html] = [html, html.replace(/<(\w+)> *<\/\1>/g, (whole, name) => (name === "td" ? whole : ""))];
  return html.trim();
}
