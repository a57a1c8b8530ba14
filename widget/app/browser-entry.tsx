import { hydrateRoot } from "react-dom/client";
import { holdLateRows } from "../dom/late-rows.tsx";
import { frameTransport } from "../host/connection.ts";
import { profile } from "../state/page.ts";
import { $route, returnTo, routeAt } from "../state/route.ts";
import { adoptBoot } from "./adopt-boot.ts";
import { App } from "./app.tsx";
import { type BootData, ELEMENT_IDS } from "./boot-data.ts";
import { takeEarlyTap } from "./early-tap.ts";
import { loadModule } from "./lazy-modules.ts";
import { startSession } from "./session.ts";

function element<Type extends HTMLElement>(id: string): Type {
  return document.getElementById(id) as Type;
}

const boot: BootData = JSON.parse(element(ELEMENT_IDS.data).textContent ?? "");
const root = element(ELEMENT_IDS.root);

adoptBoot(boot, root);
$route.set(routeAt(location, "load"));

// The widget restores the position itself, once the screen has its content.
history.scrollRestoration = "manual";
addEventListener("popstate", () => returnTo(routeAt(location, "back")));

function start(): void {
  const transport = profile().hostBridge === "frame" ? frameTransport(boot.page.allowedOrigins) : null;
  const sheet = element<HTMLStyleElement>(ELEMENT_IDS.theme).sheet as CSSStyleSheet;
  startSession(transport, { sheet, json: boot.paintedTheme });
}

void Promise.allSettled(boot.modules.map((name) => loadModule(name))).then(() => {
  const repeatEarlyTap = takeEarlyTap();
  const wakeRows = holdLateRows();
  const onMounted = (): void => {
    start();
    repeatEarlyTap();
    void wakeRows();
  };
  hydrateRoot(root, <App onMounted={onMounted} />);
});
