import { createRoot } from "react-dom/client";
import * as v from "valibot";
import { FRAMELESS_BASE } from "../../core/app-modes.ts";
import type { Receive } from "../../sdk/channel.ts";
import type { FramelessLink, FramelessStart } from "../../sdk/frameless.ts";
import { TO_FRAME } from "../../sdk/protocol/to-frame.ts";
import type { HostMessages } from "../../sdk/protocol/to-host.ts";
import type { Transport } from "../host/connection.ts";
import { lifetime } from "../host/lifetime.ts";
import { $route, parseRoute, routeText } from "../state/route.ts";
import { adoptBoot } from "./adopt-boot.ts";
import { App } from "./app.tsx";
import type { FramelessBoot } from "./boot-data.ts";
import { followPartnerPath, routeUnder } from "./partner-path.ts";
import { startSession } from "./session.ts";

/**
 * The widget in the host's own document. The build wraps this bundle in a function, so that each embed
 * gets state of its own.
 */
export const start: FramelessStart = async (element, request) => {
  const { target, options, signal } = request;
  const partnerPath = options.partnerPath?.replace(/\/$/, "");
  const address = new URL(request.address);
  const wanted = routeUnder(partnerPath) ?? address.pathname.slice(target.prefix.length) + address.search;
  // Parsing drops the page's own parameters, so that a link cannot overrule the host's options.
  const route = parseRoute(wanted, "load");

  const url = new URL(FRAMELESS_BASE + target.prefix + routeText(route), target.origin);
  for (const [name, value] of address.searchParams)
    if (!url.searchParams.has(name)) url.searchParams.set(name, value);
  const response = await fetch(url, { signal });
  if (!response.ok) throw new Error(`The menu answered ${response.status}`);
  const { css, themeCss, ...boot }: FramelessBoot = await response.json();
  signal.throwIfAborted();

  const themeSheet = sheetOf(themeCss);
  const root = isolatedRoot(element, boot.words.catalogue.language, [sheetOf(css), themeSheet]);
  // Without a partner path, a link that is opened in a new tab leads to the menu's home, or its own address.
  const prefix = partnerPath ?? target.origin + target.prefix;
  adoptBoot(
    {
      ...boot,
      page: {
        ...boot.page,
        prefix,
        home: partnerPath === undefined ? boot.page.home : null,
        serverBase: target.origin,
      },
    },
    root,
  );
  $route.set(route);
  const record = partnerPath === undefined ? undefined : followPartnerPath(partnerPath, signal);

  const { transport, send } = inPageChannel((name, payload) => {
    if (name === "navigation") record?.(payload as HostMessages["navigation"]);
    request.receive(name, payload);
  }, signal);
  const app = createRoot(root);
  app.render(
    <App onMounted={() => startSession(transport, { sheet: themeSheet, json: boot.paintedTheme })} />,
  );
  signal.addEventListener("abort", () => {
    app.unmount();
    lifetime.abort();
  });
  return send;
};

/** A constructed sheet needs no permission from the host's Content-Security-Policy. */
function sheetOf(css: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}

/** Two shadow roots, since the page's rules outrank `:host` on an element that they can reach. */
function isolatedRoot(element: HTMLElement, lang: string, sheets: CSSStyleSheet[]): HTMLElement {
  const host = element.attachShadow({ mode: "open" }).appendChild(document.createElement("div"));
  Object.assign(host, { dir: "ltr" }).style.minHeight = "inherit";
  const shadow = host.attachShadow({ mode: "open" });
  shadow.adoptedStyleSheets = sheets;
  return shadow.appendChild(Object.assign(document.createElement("div"), { lang }));
}

/** As across a frame: each message is a copy, and arrives after its sender has finished. */
function inPageChannel(
  receive: Receive<HostMessages>,
  signal: AbortSignal,
): { transport: Transport; send: FramelessLink } {
  let toWidget: FramelessLink | undefined;
  const deliver = <Name, Payload>(
    to: ((name: Name, payload: Payload) => void) | undefined,
    name: Name,
    payload: Payload,
  ): void => {
    const copy = JSON.parse(JSON.stringify(payload));
    queueMicrotask(() => signal.aborted || to?.(name, copy));
  };
  return {
    transport(listener) {
      toWidget = listener;
      return (name, payload) => deliver(receive, name, payload);
    },
    send(name, payload): void {
      // An older SDK leaves out newer fields, and the schemas give those their defaults.
      const complete = v.parse(TO_FRAME[name], payload) as typeof payload;
      // The element grows with its content whatever the `height` option says, so the host always scrolls.
      deliver(toWidget, name, name === "initEmbeddedOptions" ? { ...complete, hostScrolls: true } : complete);
    },
  };
}
