import { computed } from "nanostores";
import { isRoute } from "../../sdk/protocol/route.ts";
import type { CommandName, FrameMessages } from "../../sdk/protocol/to-frame.ts";
import {
  $hostOptions,
  connectToHost,
  type HostOptions,
  type Transport,
  tellHost,
} from "../host/connection.ts";
import { watchHeight } from "../host/height.ts";
import { scrollToTop } from "../host/scrolling.ts";
import { followViewport } from "../host/viewport.ts";
import { $ageGateOpen, confirmedUntil, knowAge } from "../state/age-gate.ts";
import { $keptCart, adoptCart, reportBag } from "../state/bag.ts";
import { noteLinkParameters } from "../state/bag-link.ts";
import { $dialog } from "../state/dialogs.ts";
import { followHostLanguage } from "../state/language.ts";
import { page, profile } from "../state/page.ts";
import { $partnerOptions } from "../state/partner-options.ts";
import { withoutSecrets } from "../state/paths.ts";
import { rootElement } from "../state/root.ts";
import { $route, navigate, parseRoute, type Route, returnTo, routeText } from "../state/route.ts";
import { loadModule } from "./lazy-modules.ts";

export interface PaintedTheme {
  sheet: CSSStyleSheet;
  /** The theme that the sheet holds, or null if that is not all of it. */
  json: string | null;
}

function part(selector: string): HTMLElement {
  return rootElement().querySelector(selector) as HTMLElement;
}

/** Joins the widget's state to the host page, in both directions. */
export function linkToHost(transport: Transport, painted: PaintedTheme): void {
  const command = (name: CommandName) => (payload: FrameMessages[CommandName]) => queueCommand(name, payload);
  connectToHost(
    transport,
    {
      viewport: followViewport(() => part(".layer")),
      navigate: command("navigate"),
      popRoute: command("popRoute"),
      openBag: command("openBag"),
      addToBag: command("addToBag"),
      buildCart: command("buildCart"),
    },
    onConnect,
  );
  // A theme that cannot be loaded has been reported, and the last one stays.
  const repaint = (): void => void followTheme(painted).then(reportAccent, () => {});
  $partnerOptions.listen(repaint);
  $hostOptions.listen((options) => {
    if (options?.hostHasAgeGate) knowAge(Infinity);
    if (options) void followHostLanguage(options);
    repaint();
  });
}

function onConnect({ cartId, route, linkParameters, builtCart }: HostOptions): void {
  watchHeight(part(".page"));
  if (route) navigate(route, { replace: true, stay: true });
  else tellHost("navigation", { path: withoutSecrets(routeText()), action: "replace" });
  noteLinkParameters(Object.entries(linkParameters));
  adoptCart(cartId);
  // Ahead of any command, so that a newer cart has the last word.
  if (builtCart)
    commands = loadModule("build-cart")
      .then(({ resumeCart }) => resumeCart(builtCart))
      .catch(() => {});
  $keptCart.subscribe(reportBag);
  $ageGateOpen.subscribe((isGated) => {
    const until = confirmedUntil();
    if (until && !isGated) tellHost("ageConfirmed", { until });
  });
  reportDialogs();
  tellHost("loadingEvent", { name: profile().loadedEvent });
}

function reportDialogs(): void {
  let openedOn: Route | undefined;
  computed([$dialog, $ageGateOpen], (dialog, isGated) => dialog !== null && !isGated).subscribe((open) => {
    tellHost("dialog", open ? { open } : { open, dismissed: openedOn === $route.get() });
    openedOn = $route.get();
  });
  // A dialog that the host asked for waits behind the age gate, which may be off screen.
  $dialog.listen((dialog) => dialog && $ageGateOpen.get() && scrollToTop());
}

function wantedTheme(): unknown {
  return { ...page().theme, ...(($partnerOptions.get().theme ?? $hostOptions.get()?.theme) as object) };
}

async function followTheme(painted: PaintedTheme): Promise<void> {
  const isPainted = (): boolean => JSON.stringify(wantedTheme()) === painted.json;
  if (isPainted()) return;
  const { applyTheme } = await loadModule("apply-theme");
  // Asked again, since the theme may have changed while the module loaded.
  if (isPainted()) return;
  painted.json = JSON.stringify(wantedTheme());
  for (const message of applyTheme(painted.sheet, wantedTheme(), page().themeColor)) {
    tellHost("error", { code: "invalid_option", message });
  }
}

function reportAccent(): void {
  if (!$hostOptions.get()?.hostHasBagButton) return;
  const style = getComputedStyle(part(".page"));
  const [background, color] = [style.getPropertyValue("--accent"), style.getPropertyValue("--on-accent")];
  if (background) tellHost("accent", { background, color });
}

/** Unlike the other commands it waits for no download, since Back must answer at once. */
function popRoute(route: unknown): void {
  if (isRoute(route)) returnTo(parseRoute(route, "back"));
}

const received = new Set<number>();
let commands = Promise.resolve();

/** Commands run in the order they were given, and once each however often they arrive. */
function queueCommand(name: CommandName, { id, input }: FrameMessages[CommandName]): void {
  if (received.has(id)) return;
  received.add(id);
  commands = commands
    .then(async () =>
      (name === "popRoute" ? popRoute : (await loadModule("host-commands")).COMMANDS[name])(input),
    )
    .then(
      (result) => tellHost("commandResult", { id, result }),
      ({ code = "command_failed", message }: Error & { code?: string }) =>
        tellHost("commandResult", { id, error: { code, message } }),
    );
}
