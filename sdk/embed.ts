import { mount } from "./mount.ts";
import { findEmbed } from "./page/controls.ts";
import { PROTOCOL_VERSION } from "./protocol/handshake.ts";
import { autoMount } from "./tag/auto-mount.ts";
import type { Embed, Options } from "./types.ts";

type Callback = (coldframe: Coldframe) => void;

/** `window.Coldframe`. Until the script has run, a page may use an array of callbacks in its place. */
interface Coldframe {
  version: number;
  mount: (element: HTMLElement | string, options?: Options) => Embed;
  /** The first embed on the page, or the first inside the element that `selector` finds. */
  get: (selector?: string) => Embed | undefined;
  push: (...callbacks: Callback[]) => void;
  /** For later copies of this script, which hand their tag to the first. */
  takeTag: (script: HTMLScriptElement) => void;
}

const page = window as { Coldframe?: Coldframe | Callback[] };

// A module script has no `currentScript`.
const script = (document.currentScript ??
  document.querySelector('script[src*="embed.js"]')) as HTMLScriptElement;

function install(): Coldframe {
  const origin = script?.dataset.origin ?? (script?.src ? new URL(script.src).origin : undefined);
  const mountHere: Coldframe["mount"] = (element, options) => mount(element, { origin, ...options });
  const coldframe: Coldframe = {
    version: PROTOCOL_VERSION,
    mount: mountHere,
    get: findEmbed,
    takeTag: autoMount(mountHere),
    push(...callbacks): void {
      for (const callback of callbacks) {
        const run = (): void => callback(coldframe);
        // A callback expects the menu to be mounted, and its placeholder may not have been parsed yet.
        if (document.readyState === "loading")
          document.addEventListener("DOMContentLoaded", run, { once: true });
        else queueMicrotask(run);
      }
    },
  };
  return coldframe;
}

const earlier = page.Coldframe;
const coldframe = earlier && "takeTag" in earlier ? earlier : install();
page.Coldframe = coldframe;
if (script) coldframe.takeTag(script);
if (Array.isArray(earlier)) coldframe.push(...earlier);
