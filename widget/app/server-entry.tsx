import type { ReactElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { APP_MODE_PROFILES } from "../../core/app-modes.ts";
import type { Catalogue } from "../../core/words/catalogue.ts";
import { t } from "../../core/words/t.ts";
import { THEME_PARAMETER } from "../../sdk/protocol/handshake.ts";
import { isRoute } from "../../sdk/protocol/route.ts";
import type { ApiAnswer } from "../api/request.ts";
import type { PageMeta, ServerRender } from "../api/server-render.ts";
import type { Page } from "../state/page.ts";
import { themeRules } from "../theme/theme-rules.ts";
import { readTheme } from "../ui/read-theme.ts";
import { EmptyState } from "../ui/states.tsx";
import { type BootData, ELEMENT_IDS, type FramelessBoot } from "./boot-data.ts";
import { Document, jsonForScript, Raw, type SearchTags } from "./document.tsx";
import { EARLY_TAP_SCRIPT } from "./early-tap.ts";
import { Crash } from "./error-boundary.tsx";
import { MODULE_NAMES } from "./lazy-modules.ts";
import type { MessageIds } from "./page-words.ts";
import { pageWords, widgetCatalogue } from "./page-words.ts";
import { renderApp } from "./render-app.tsx";

export { shortDescription } from "./document.tsx";
export { catalogueVersion, widgetCatalogue } from "./page-words.ts";
export type { ApiAnswer, SearchTags };

/** What the build made. */
export interface Assets {
  /** The files of the entry and of each lazy module, by the name of its source. */
  scripts: Record<string, string[]>;
  css: string;
  messageIds?: MessageIds;
  buildVersion: string;
  /** Sheets that only the marketplace needs. */
  marketCss?: string;
  mapCss?: string;
}

/** What the records say of a page, before its address has had its say. */
export type PageSubject = Omit<Page, "operator" | "buildVersion" | "shoppingDisabled" | "skipAgeGate"> & {
  /** Where its canonical addresses start, when that is not the server's public address. */
  origin?: string;
  customCss?: string | null;
};

export interface PageRequest {
  subject: PageSubject;
  operator: Page["operator"];
  url: URL;
  assets: Assets;
  /** Every message of the language that it is being drawn in. */
  words: Catalogue;
  /** Answers a GET under the API's base. */
  load: (path: string) => Promise<ApiAnswer>;
}

export interface ServedPage {
  html: string;
  status: 200 | 404 | 503;
  inlineStyles: string[];
  inlineScript: string;
  /** False for a shopper's own page, such as a receipt. */
  isPublic: boolean;
}

function pageOf(
  { subject: { customCss: _css, ...subject }, operator, url }: Omit<PageRequest, "assets" | "words">,
  buildVersion: string,
): Page {
  return {
    ...subject,
    operator,
    buildVersion,
    shoppingDisabled: url.searchParams.get("disableShopping") === "1",
    skipAgeGate: url.searchParams.get("skipgate") === "1" || APP_MODE_PROFILES[subject.mode].isShared,
  };
}

/** What a page would be drawn from, for a widget that draws itself into a host's document. */
export async function framelessBoot(request: PageRequest): Promise<FramelessBoot> {
  const page = pageOf(request, request.assets.buildVersion);
  const { answers } = (await renderApp(page, request.url, request.load)).render;
  const { css, json } = firstTheme(page, request.url);
  return {
    page,
    answers,
    modules: [],
    scripts: {},
    words: { catalogue: widgetCatalogue(request.words, request.assets), covered: [] },
    paintedTheme: json,
    css: stylesOf(request),
    themeCss: css,
  };
}

export async function renderPage(
  request: PageRequest,
  describe: (answers: Record<string, ApiAnswer>) => SearchTags | null = () => null,
): Promise<ServedPage | { redirect: string }> {
  const { url, assets, load } = request;
  const page = pageOf(request, request.assets.buildVersion);
  const { markup, render } = await renderApp(page, url, load);
  if (render.redirect) return { redirect: page.prefix + render.redirect + url.search };

  const theme = firstTheme(page, url);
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
    words: pageWords(request.words, assets, modules, [page, render.answers]),
    paintedTheme: theme.json,
  };
  const status = statusOf(render);
  const tags = describe(render.answers);
  const css = stylesOf(request);
  const html = renderToStaticMarkup(
    <Document
      meta={render.meta ?? { title: page.branding.name }}
      tags={status === 200 ? tags : null}
      leavesFrame={Boolean(page.home) && APP_MODE_PROFILES[page.mode].hostBridge === "frame"}
      css={css}
      themeCss={theme.css}
      scripts={[...new Set([...firstView, ...filesOf(assets, modules)])].map(
        (file) => page.serverBase + file,
      )}
    >
      <Raw as="div" id={ELEMENT_IDS.root}>
        {markup}
      </Raw>
      <Raw as="script" id={ELEMENT_IDS.data} type="application/json">
        {jsonForScript(boot)}
      </Raw>
    </Document>,
  );
  return {
    html: `<!doctype html>${html}`,
    status,
    inlineStyles: [css, theme.css],
    inlineScript: EARLY_TAP_SCRIPT,
    isPublic: tags !== null,
  };
}

function statusOf({ answers, meta }: ServerRender): ServedPage["status"] {
  return Object.values(answers).some(({ status }) => status >= 500) ? 503 : (meta?.status ?? 200);
}

/** One route's markup with no document around it. A redirect is followed. */
export async function renderRoute(
  request: Omit<PageRequest, "assets" | "url" | "words">,
  route: string,
): Promise<Pick<ServerRender, "answers"> & { url: URL; markup: string; meta: PageMeta; status: number }> {
  const url = new URL(request.subject.prefix + (isRoute(route) ? route : "/not/a/route"), "http://menu");
  const { markup, render } = await renderApp(pageOf({ ...request, url }, ""), url, request.load);
  if (render.redirect && render.redirect !== route) return renderRoute(request, render.redirect);
  const meta = render.meta ?? { title: request.subject.branding.name };
  return { url, markup, meta, status: statusOf(render), answers: render.answers };
}

/** A page that needs no store and no script. */
function renderPlain(assets: Assets, title: string, content: ReactElement): string {
  const html = renderToStaticMarkup(
    <Document meta={{ title }} css={assets.css} themeCss={themeRules({}, null).join("")}>
      <main>{content}</main>
    </Document>,
  );
  return `<!doctype html>${html}`;
}

export function renderNotFound(assets: Assets, title = t("Menu not found")): string {
  return renderPlain(
    assets,
    title,
    <EmptyState icon="search" title={title} text={t("There is no menu at this address.")} />,
  );
}

/** On the marketplace's domain: a shopper's slip, or else a partner's path that has no config. */
export function renderStrayAddress(assets: Assets, marketName: string, cause: string): string {
  return renderPlain(
    assets,
    t("We can’t find that page"),
    <EmptyState
      icon="search"
      title={t("We can’t find that page")}
      text={t("There is no menu at this address.")}
    >
      <a className="button primary" href="/">
        {t("Go to {name}", { name: marketName })}
      </a>
      <small className="muted">{cause}</small>
    </EmptyState>,
  );
}

export function renderCrash(assets: Assets): string {
  return renderPlain(assets, t("Oops!"), <Crash />);
}

function stylesOf({ subject, operator, assets: { css, marketCss, mapCss } }: PageRequest): string {
  if (APP_MODE_PROFILES[subject.mode].isMarketplace)
    return [css, operator.map_tiles_url && mapCss, marketCss].join("");
  // What is in no layer outranks ours, whatever its selectors. Nothing in it can end the style element, and a
  // browser would change a carriage return before it checks the policy's hash.
  const own = subject.customCss?.replace(/<(?=[/!])/g, "\\3c ").replace(/\r\n?/g, "\n");
  return own ? `@layer coldframe{${css}}${own}` : css;
}

function filesOf({ scripts }: Assets, modules: string[]): string[] {
  return modules.flatMap((name) => scripts[name] ?? []);
}

/** The page's own theme, under the one that a host put in the address. */
function firstTheme(page: Page, url: URL): { css: string; json: string | null } {
  const wanted = {
    ...page.theme,
    ...(APP_MODE_PROFILES[page.mode].hostBridge !== "none" && addressedTheme(url)),
  };
  const { theme, problems } = readTheme(wanted);
  const isWhole = problems.length === 0 && !theme["font.url"];
  return { css: themeRules(theme, page.themeColor).join(""), json: isWhole ? JSON.stringify(wanted) : null };
}

function addressedTheme(url: URL): object {
  try {
    return JSON.parse(url.searchParams.get(THEME_PARAMETER) ?? "{}");
  } catch {
    return {};
  }
}
