import { mount } from "./mount.ts";
import { noteLanding } from "./page/attribution.ts";
import { findEmbed } from "./page/controls.ts";
import { PROTOCOL_VERSION } from "./protocol/handshake.ts";
import { originOf } from "./tag/attributes.ts";
import { autoMount } from "./tag/auto-mount.ts";
import { ownScripts } from "./tag/own-script.ts";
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

const scripts = ownScripts();

function install(): Coldframe {
  const mountHere: Coldframe["mount"] = (element, options) =>
    mount(element, { ...options, origin: options?.origin ?? originOf(scripts[0]) });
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

noteLanding();
const earlier = page.Coldframe;
const coldframe = earlier && "takeTag" in earlier ? earlier : install();
page.Coldframe = coldframe;
for (const script of scripts) coldframe.takeTag(script);
if (Array.isArray(earlier)) coldframe.push(...earlier);
