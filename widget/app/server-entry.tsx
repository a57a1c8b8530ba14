import { renderToStaticMarkup, renderToString } from "react-dom/server";
import { THEME_PARAMETER } from "../../sdk/protocol/handshake.ts";
import type { ApiAnswer } from "../api/request.ts";
import { type ServerRender, ServerRenderContext } from "../api/server-render.ts";
import { type Page, setPage } from "../state/page.ts";
import { $route, routeAt } from "../state/route.ts";
import { readTheme } from "../theme/read-theme.ts";
import { themeRules } from "../theme/theme-rules.ts";
import { EmptyState } from "../ui/states.tsx";
import { App } from "./app.tsx";
import { type BootData, ELEMENT_IDS } from "./boot-data.ts";
import { Document, Raw } from "./document.tsx";
import { loadModule, MODULE_NAMES } from "./lazy-modules.ts";

export type { ApiAnswer };

/** What the build made. */
export interface Assets {
  /** The files of the entry and of each lazy module, by the name of its source. */
  scripts: Record<string, string[]>;
  css: string;
}

export interface PageRequest extends Omit<Page, "shoppingDisabled" | "skipAgeGate"> {
  url: URL;
  assets: Assets;
  /** Answers a GET under the API's base. */
  load: (path: string) => Promise<ApiAnswer>;
}

export type RenderedPage =
  { redirect: string } | { html: string; status: 200 | 404 | 503; inlineStyles: string[] };

/** An answer can reveal another query, as a listing's total reveals its later pages. */
const MAX_PASSES = 4;

export async function renderPage({ url, assets, load, ...subject }: PageRequest): Promise<RenderedPage> {
  const page: Page = {
    ...subject,
    shoppingDisabled: url.searchParams.get("disableShopping") === "1",
    skipAgeGate: url.searchParams.get("skipgate") === "1",
  };
  const { markup, render } = await renderApp(page, url, load);
  if (render.redirect) return { redirect: page.prefix + render.redirect + url.search };

  const theme = requestedTheme(url, page.themeColor);
  const modules = MODULE_NAMES.filter((name) => render.modules.has(name));
  const firstView = filesOf(assets, ["browser-entry", "post-robot"]);
  const boot: BootData = {
    page,
    answers: render.answers,
    modules,
    scripts: Object.fromEntries(
      MODULE_NAMES.filter((name) => !modules.includes(name)).map((name) => [
        name,
        filesOf(assets, [name]).filter((file) => !firstView.includes(file)),
      ]),
    ),
    paintedTheme: theme.json,
  };
  const html = renderToStaticMarkup(
    <Document
      meta={render.meta ?? { title: page.branding.name }}
      css={assets.css}
      themeCss={theme.css}
      scripts={[...new Set([...firstView, ...filesOf(assets, modules)])]}
    >
      <Raw as="div" id={ELEMENT_IDS.root}>
        {markup}
      </Raw>
      <Raw as="script" id={ELEMENT_IDS.data} type="application/json">
        {JSON.stringify(boot).replaceAll("<", "\\u003c")}
      </Raw>
    </Document>,
  );
  const hasFailed = Object.values(render.answers).some(({ status }) => status >= 500);
  return {
    html: `<!doctype html>${html}`,
    status: hasFailed ? 503 : (render.meta?.status ?? 200),
    inlineStyles: [assets.css, theme.css],
  };
}

/** A page that needs no store and no script. */
export function renderNotFound(assets: Assets, title = "Menu not found"): string {
  const html = renderToStaticMarkup(
    <Document meta={{ title }} css={assets.css} themeCss={themeRules({}, null).join("")}>
      <main>
        <EmptyState icon="search" title={title} text="There is no menu at this address." />
      </main>
    </Document>,
  );
  return `<!doctype html>${html}`;
}

function filesOf({ scripts }: Assets, modules: string[]): string[] {
  return modules.flatMap((name) => scripts[name] ?? []);
}

/** Renders, loads what the screens asked for, and renders again, so that routes need no loaders of their own. */
async function renderApp(
  page: Page,
  url: URL,
  load: PageRequest["load"],
): Promise<{ markup: string; render: ServerRender }> {
  await Promise.all(MODULE_NAMES.map((name) => loadModule(name)));
  const answers: ServerRender["answers"] = {};
  for (let pass = 1; ; pass++) {
    const render: ServerRender = { answers, missing: new Set(), modules: new Set() };
    setPage(page);
    $route.set(routeAt(url, "load"));
    const markup = renderToString(
      <ServerRenderContext.Provider value={render}>
        <App />
      </ServerRenderContext.Provider>,
    );
    if (render.missing.size === 0 || pass === MAX_PASSES) return { markup, render };
    for (const path of render.missing) answers[path] = await load(path);
  }
}

function requestedTheme(url: URL, storeColor: string | null): { css: string; json: string | null } {
  const json = url.searchParams.get(THEME_PARAMETER) ?? "{}";
  try {
    const { theme, problems } = readTheme(JSON.parse(json));
    const isWhole = problems.length === 0 && !theme["font.url"];
    return { css: themeRules(theme, storeColor).join(""), json: isWhole ? json : null };
  } catch {
    return { css: themeRules({}, storeColor).join(""), json: "{}" };
  }
}
