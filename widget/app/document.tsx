import type { ReactElement, ReactNode } from "react";
import type { PageMeta } from "../api/server-render.ts";
import { ELEMENT_IDS } from "./boot-data.ts";

interface DocumentProps {
  meta: PageMeta;
  css: string;
  themeCss: string;
  /** The first is run, and the rest are fetched beside it. */
  scripts?: string[];
  children: ReactNode;
}

const MAX_DESCRIPTION = 300;

/** Styles are inlined, so that the first paint waits for nothing but the page itself. */
export function Document({ meta, css, themeCss, scripts = [], children }: DocumentProps): ReactElement {
  const [entry, ...preloads] = scripts;
  return (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{meta.title}</title>
        {meta.description && <meta name="description" content={meta.description.slice(0, MAX_DESCRIPTION)} />}
        <link rel="icon" href="data:," />
        <Raw as="style">{css}</Raw>
        <Raw as="style" id={ELEMENT_IDS.theme}>
          {themeCss}
        </Raw>
        {entry && <script type="module" src={entry} />}
        {preloads.map((href) => (
          <link key={href} rel="modulepreload" href={href} />
        ))}
      </head>
      <body>{children}</body>
    </html>
  );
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
