import { renderToString } from "react-dom/server";
import { type ApiAnswer, setApiOrigin } from "../api/request.ts";
import { type ServerRender, ServerRenderContext } from "../api/server-render.ts";
import { type Page, setPage } from "../state/page.ts";
import { $routeStoreId, storeIdIn } from "../state/paths.ts";
import { $route, routeAt } from "../state/route.ts";
import { App } from "./app.tsx";
import { loadModule, MODULE_NAMES } from "./lazy-modules.ts";

/** An answer can reveal another query, as a store reveals its menu and a listing's total its later pages. */
const MAX_PASSES = 5;

/** Renders, loads what the screens asked for, and renders again, so that routes need no loaders of their own. */
export async function renderApp(
  page: Page,
  url: URL,
  load: (path: string) => Promise<ApiAnswer>,
): Promise<{ markup: string; render: ServerRender }> {
  await Promise.all(MODULE_NAMES.map((name) => loadModule(name)));
  const answers: ServerRender["answers"] = {};
  for (let pass = 1; ; pass++) {
    const render: ServerRender = { answers, missing: new Set(), modules: new Set() };
    // Set again for each pass, since other requests render in between.
    setPage(page);
    setApiOrigin(page.serverBase);
    $route.set(routeAt(url, "load"));
    $routeStoreId.set(storeIdIn($route.get().path));
    const markup = renderToString(
      <ServerRenderContext.Provider value={render}>
        <App />
      </ServerRenderContext.Provider>,
    );
    if (render.missing.size === 0 || pass === MAX_PASSES) return { markup, render };
    for (const path of render.missing) answers[path] = await load(path);
  }
}
