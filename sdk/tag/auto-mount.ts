import { isLiveOption } from "../options.ts";
import { setStyles } from "../page/styles.ts";
import { keyOf } from "../target.ts";
import type { Embed, Options } from "../types.ts";
import { namesMenu, optionsOf } from "./attributes.ts";

type Mount = (element: HTMLElement, options: Options) => Embed;

interface Mounted {
  key: string;
  /** Missing when the options were refused. */
  embed?: Embed;
  /** The element that we made to stand in for a script tag, until a placeholder claims it. */
  stand?: HTMLElement;
}

const PLACEHOLDERS = "[data-coldframe]";

/** Mounts for placeholders and script tags, whenever they arrive. Returns the function that takes a tag. */
export function autoMount(mount: Mount): (script: HTMLScriptElement) => void {
  const mounted = new Map<HTMLElement, Mounted>();
  let tagOptions: Options = {};

  const mountIn = (element: HTMLElement, options: Options): Mounted => {
    const entry: Mounted = { key: keyOf(options) };
    mounted.set(element, entry);
    try {
      entry.embed = mount(element, options);
    } catch (error) {
      console.error((error as Error).message);
    }
    return entry;
  };

  const fill = (placeholder: HTMLElement): void => {
    const own = optionsOf(placeholder);
    const { storeId: _store, operatorId: _operator, brandId: _brand, mode: _mode, ...shared } = tagOptions;
    const options = { ...(namesMenu(own) ? shared : tagOptions), ...own };
    const key = keyOf(options);
    if (!namesMenu(options) || mounted.get(placeholder)?.key === key) return;

    const waiting = [...mounted.values()].find((entry) => entry.stand && entry.key === key);
    if (!waiting?.stand) return void mountIn(placeholder, options);
    // The tag's menu moves in, so that the page's hold on it stays good.
    placeholder.append(waiting.stand);
    waiting.stand = undefined;
    waiting.embed?.setOptions(Object.fromEntries(Object.entries(own).filter(([name]) => isLiveOption(name))));
    mounted.set(placeholder, { key });
  };

  const scan = (): void => {
    for (const [element, { embed }] of mounted) {
      if (element.isConnected) continue;
      embed?.destroy();
      mounted.delete(element);
    }
    for (const placeholder of document.querySelectorAll<HTMLElement>(PLACEHOLDERS)) fill(placeholder);
  };
  new MutationObserver(scan).observe(document, {
    childList: true,
    subtree: true,
    attributeFilter: ["data-coldframe", "data-store", "data-operator", "data-brand", "data-mode"],
  });

  const takeTag = (script: HTMLScriptElement): void => {
    const options = optionsOf(script);
    tagOptions = options;
    scan();
    if (!namesMenu(options) || [...mounted.values()].some(({ key }) => key === keyOf(options))) return;

    const isInBody = document.body?.contains(script);
    if (!isInBody && document.readyState === "loading") {
      document.addEventListener("DOMContentLoaded", () => takeTag(script), { once: true });
      return;
    }
    const stand = document.createElement("div");
    setStyles(stand, { width: "100%" });
    if (isInBody) script.before(stand);
    else document.body.append(stand);
    mountIn(stand, options).stand = stand;
  };
  return takeTag;
}
