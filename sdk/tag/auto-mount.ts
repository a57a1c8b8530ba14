import { isLiveOption } from "../options.ts";
import { embedIn } from "../page/controls.ts";
import { setStyles } from "../page/styles.ts";
import { pageOrigin } from "../page/window.ts";
import { FRAME_NAME_PREFIX } from "../protocol/handshake.ts";
import { keyOf } from "../target.ts";
import type { Embed, Options } from "../types.ts";
import { namesMenu, optionsOf, originOf } from "./attributes.ts";

type Mount = (element: HTMLElement, options: Options) => Embed;

interface Mounted {
  options: Options;
  /** Missing when the options were refused. */
  embed?: Embed;
  /** What we put in the element: the menu, or the stand that holds it. */
  content?: Element | null;
  /** It is an element that we made to stand in for a script tag, and no placeholder has claimed it. */
  isStand?: boolean;
}

const PLACEHOLDERS = "[data-coldframe]";
const NOT_SHARED: Options = { block: undefined, frameId: undefined };
const REFILL_MS = 100;

/** Mounts for placeholders and script tags, whenever they arrive. Returns the function that takes a tag. */
export function autoMount(mount: Mount): (script: HTMLScriptElement) => void {
  const mounted = new Map<HTMLElement, Mounted>();
  const roots = new Set<Node>();
  let tagOptions: Options = {};

  const showing = (options: Options): [HTMLElement, Mounted][] =>
    [...mounted].filter(([, entry]) => keyOf(entry.options) === keyOf(options));

  const mountIn = (element: HTMLElement, options: Options, isStand?: boolean): void => {
    const entry: Mounted = { options, isStand };
    mounted.set(element, entry);
    const standby = [...element.childNodes];
    try {
      entry.embed = mount(element, options);
      entry.content =
        element.querySelector(`:scope>[name="${FRAME_NAME_PREFIX + pageOrigin()}"]`) ??
        element.lastElementChild;
      // What a placeholder holds is for the time until the menu comes, such as a link to it.
      for (const node of standby) if (node !== entry.content) node.remove();
    } catch (error) {
      console.error((error as Error).message);
    }
  };

  const fill = (placeholder: HTMLElement): void => {
    const own = optionsOf(placeholder);
    const { storeId: _store, operatorId: _operator, brandId: _brand, mode: _mode, ...shared } = tagOptions;
    const options = { ...(namesMenu(own) ? { ...shared, ...NOT_SHARED } : tagOptions), ...own };
    const before = mounted.get(placeholder)?.options;
    // The page's own code got there first.
    if (!before && embedIn(placeholder)) return;
    // One that names no menu keeps the first that it was given, whatever tags come later.
    if (!namesMenu(options) || (before && (!namesMenu(own) || keyOf(before) === keyOf(options)))) return;

    const [stand, waiting] = showing(options).find(([, entry]) => entry.isStand) ?? [];
    if (!stand || !waiting) return void mountIn(placeholder, options);
    const isLive = ([name, value]: [string, unknown]): boolean =>
      isLiveOption(name) || value === waiting.options[name as keyof Options];
    if (Object.entries(own).every(isLive)) {
      // The tag's menu moves in, so that the page's hold on it stays good.
      delete stand.dataset.coldframe;
      waiting.isStand = false;
      waiting.embed?.setOptions(own);
      placeholder.replaceChildren(stand);
      mounted.set(placeholder, { options, content: stand });
    } else {
      stand.remove();
      sweep();
      mountIn(placeholder, options);
    }
  };

  const sweep = (): void => {
    for (const [element, { embed, content }] of mounted) {
      const isEmptied = content?.isConnected === false;
      if (!element.isConnected || (isEmptied && !embed)) {
        embed?.destroy();
        mounted.delete(element);
      } else if (isEmptied && embedIn(element) === embed) {
        // A framework redrew the placeholder. After a pause, or one that insists would freeze the page.
        setTimeout(
          () => embedIn(element) === embed && !content.isConnected && element.append(content),
          REFILL_MS,
        );
      }
    }
  };
  const scan = (): void => {
    sweep();
    for (const root of roots)
      for (const placeholder of (root as ParentNode).querySelectorAll<HTMLElement>(PLACEHOLDERS))
        if (placeholder.isConnected) fill(placeholder);
  };
  const changes = new MutationObserver(scan);
  const watch = (root: Node): void => {
    roots.add(root);
    changes.observe(root, {
      childList: true,
      subtree: true,
      attributeFilter: ["data-coldframe", "data-store", "data-operator", "data-brand", "data-mode"],
    });
  };
  watch(document);

  const takeTag = (script: HTMLScriptElement): void => {
    const options = { origin: originOf(script), ...optionsOf(script) };
    const isInPage = script.isConnected && !document.head.contains(script);
    tagOptions = options;
    if (isInPage) watch(script.getRootNode());
    scan();
    if (!namesMenu(options) || showing(options).length > 0) return;

    if (!isInPage && document.readyState === "loading") {
      document.addEventListener("DOMContentLoaded", () => takeTag(script), { once: true });
      return;
    }
    // A placeholder itself, so that a copy of the page's markup gets a working menu too.
    const stand = document.createElement("div");
    Object.assign(stand.dataset, script.dataset, { coldframe: "" });
    setStyles(stand, { width: "100%" });
    if (isInPage) script.before(stand);
    else document.body.append(stand);
    mountIn(stand, options, true);
  };
  return takeTag;
}
