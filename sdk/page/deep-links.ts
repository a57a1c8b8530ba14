import type { HostMessages } from "../protocol/to-host.ts";
import type { Options } from "../types.ts";
import { routeIn, type Slot, withRoute } from "./address.ts";

const DEFAULT_NAME = "coldframe";

/** Names that embeds on this page are using. */
const taken = new Set<string>();

export interface DeepLinks {
  /** Where the menu is, or should start. */
  route: () => string;
  /** Follows the menu. */
  record: (navigation: HostMessages["navigation"]) => void;
}

interface DeepLinksSetup {
  options: Options;
  key: string;
  /** The route that needs no mention in the address. */
  home: string;
  /** Back or Forward has led to another route. */
  onPop: (route: string) => void;
  signal: AbortSignal;
}

/** Mirrors the menu's route in the page's address. The page's history then serves them both. */
export function createDeepLinks({ options, key, home, onPop, signal }: DeepLinksSetup): DeepLinks {
  const isOn = options.deepLinks !== "off";
  const name = options.routeParam ?? (taken.has(DEFAULT_NAME) ? `${DEFAULT_NAME}-${key}` : DEFAULT_NAME);
  const slot: Slot = { part: options.deepLinks === "hash" ? "hash" : "search", name };
  const addressed = (): string => routeIn(location.href, slot) ?? home;
  let current = isOn ? addressed() : home;
  let seen = current;

  if (isOn) {
    taken.add(name);
    signal.addEventListener("abort", () => taken.delete(name));
    const follow = (): void => {
      if (addressed() === seen) return;
      seen = addressed();
      onPop(seen);
    };
    addEventListener("popstate", follow, { signal });
  }

  return {
    route: () => current,
    record({ path, action }): void {
      current = path;
      if (!isOn || action === "pop" || path === addressed()) return;
      try {
        // The page's router keeps its own things in the state.
        history[`${action}State`](
          history.state,
          "",
          withRoute(location.href, slot, path === home ? null : path),
        );
        seen = path;
      } catch {
        // A sandboxed or `srcdoc` page may not change its address.
      }
    },
  };
}
