import type { ReactElement, ReactNode } from "react";
import { catalogue } from "../../core/words/catalogue.ts";
import type { PageMeta } from "../api/server-render.ts";
import { ELEMENT_IDS } from "./boot-data.ts";
import { EARLY_TAP_SCRIPT } from "./early-tap.ts";

/** What a public page tells search engines and link previews. */
export interface SearchTags {
  canonical: string;
  /** The same page in each of its languages, by `hreflang`. */
  alternates: Record<string, string>;
  siteName: string;
  type: "website" | "product";
  /** For a screen that has none of its own. */
  description: string | undefined;
  image: string | undefined;
  jsonLd: object;
}

interface DocumentProps {
  meta: PageMeta;
  tags?: SearchTags | null;
  /** Its links lead to the shop's own page, which must not open inside the frame. */
  leavesFrame?: boolean;
  css: string;
  themeCss: string;
  /** The first is run, and the rest are fetched beside it. */
  scripts?: string[];
  children: ReactNode;
}

const MAX_DESCRIPTION = 300;

export function shortDescription(text: string | undefined): string | undefined {
  return text?.replace(/\s+/g, " ").slice(0, MAX_DESCRIPTION);
}

/** Styles are inlined, so that the first paint waits for nothing but the page itself. */
export function Document({
  meta,
  tags,
  leavesFrame,
  css,
  themeCss,
  scripts = [],
  children,
}: DocumentProps): ReactElement {
  const [entry, ...preloads] = scripts;
  const description = shortDescription(meta.description || tags?.description);
  return (
    <html lang={catalogue().language}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        {leavesFrame && <base target="_top" />}
        <title>{meta.title}</title>
        {description && <meta name="description" content={description} />}
        {tags && <Tags {...tags} title={meta.title} description={description} />}
        <link rel="icon" href="data:," />
        <Raw as="style">{css}</Raw>
        <Raw as="style" id={ELEMENT_IDS.theme}>
          {themeCss}
        </Raw>
        {entry && <Raw as="script">{EARLY_TAP_SCRIPT}</Raw>}
        {entry && <script type="module" src={entry} />}
        {preloads.map((href) => (
          <link key={href} rel="modulepreload" href={href} />
        ))}
      </head>
      <body>{children}</body>
    </html>
  );
}

function Tags(tags: SearchTags & { title: string }): ReactElement {
  const { title, description, type, image, canonical } = tags;
  const openGraph = { title, description, type, image, url: canonical, site_name: tags.siteName };
  return (
    <>
      <link rel="canonical" href={canonical} />
      {Object.entries(tags.alternates).map(([language, href]) => (
        <link key={language} rel="alternate" hrefLang={language} href={href} />
      ))}
      {Object.entries(openGraph).map(
        ([name, content]) => content && <meta key={name} property={`og:${name}`} content={content} />,
      )}
      <Raw as="script" type="application/ld+json">
        {jsonForScript(tags.jsonLd)}
      </Raw>
    </>
  );
}

/** No text in it can end the script element. */
export function jsonForScript(value: object): string {
  return JSON.stringify(value).replaceAll("<", "\\u003c");
}

interface RawProps {
  as: "style" | "script" | "div";
  id?: string;
  type?: string;
  children: string;
}

/** An element around text that is already safe in it: built CSS, rendered markup, or escaped JSON. */
export function Raw({ as: Tag, children, ...attributes }: RawProps): ReactElement {
  // biome-ignore lint/security/noDangerouslySetInnerHtml: see above
  return <Tag {...attributes} dangerouslySetInnerHTML={{ __html: children }} />;
}
