import { computed } from "nanostores";
import type { CommandName, FrameMessages } from "../../sdk/protocol/to-frame.ts";
import {
  $hostOptions,
  connectToHost,
  type HostOptions,
  type Transport,
  tellHost,
} from "../host/connection.ts";
import { watchHeight } from "../host/height.ts";
import { placeLayer } from "../host/viewport.ts";
import { $ageGateOpen } from "../state/age-gate.ts";
import { $bag, adoptCart, reportBag } from "../state/bag.ts";
import { $dialog } from "../state/dialogs.ts";
import { page, profile } from "../state/page.ts";
import { withoutSecrets } from "../state/paths.ts";
import { rootElement } from "../state/root.ts";
import { navigate, routeText } from "../state/route.ts";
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
      viewport: (viewport) => placeLayer(part(".layer"), viewport),
      navigate: command("navigate"),
      popRoute: command("popRoute"),
      openBag: command("openBag"),
      addToBag: command("addToBag"),
      buildCart: command("buildCart"),
    },
    onConnect,
  );
  $hostOptions.listen((options) => {
    if (options?.hostHasAgeGate) $ageGateOpen.set(false);
    // A theme that cannot be loaded has been reported, and the last one stays.
    followTheme(options?.theme, painted).catch(() => {});
  });
}

function onConnect({ cartId, route }: HostOptions): void {
  watchHeight(part(".page"));
  if (route) navigate(route, { replace: true, stay: true });
  else tellHost("navigation", { path: withoutSecrets(routeText()), action: "replace" });
  adoptCart(cartId);
  $bag.subscribe(reportBag);
  computed([$dialog, $ageGateOpen], (dialog, isGated) => dialog !== null && !isGated).subscribe((open) =>
    tellHost("dialog", { open }),
  );
  tellHost("loadingEvent", { name: profile().loadedEvent });
}

async function followTheme(theme: unknown, painted: PaintedTheme): Promise<void> {
  if (JSON.stringify(theme ?? {}) === painted.json) return;
  painted.json = null;
  const { applyTheme } = await loadModule("apply-theme");
  // The latest theme, which may have changed while the module loaded.
  for (const message of applyTheme(painted.sheet, $hostOptions.get()?.theme, page().themeColor)) {
    tellHost("error", { code: "invalid_option", message });
  }
}

const received = new Set<number>();
let commands = Promise.resolve();

/** Commands run in the order they were given, and once each however often they arrive. */
function queueCommand(name: CommandName, { id, input }: FrameMessages[CommandName]): void {
  if (received.has(id)) return;
  received.add(id);
  commands = commands
    .then(async () => (await loadModule("host-commands")).COMMANDS[name](input))
    .then(
      (result) => tellHost("commandResult", { id, result }),
      ({ code = "command_failed", message }: Error & { code?: string }) =>
        tellHost("commandResult", { id, error: { code, message } }),
    );
}
