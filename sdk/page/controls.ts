import type { Embed, PriceId } from "../types.ts";

interface Entry {
  container: HTMLElement;
  embed: Embed;
  count: number;
}

const BUTTONS = "[data-coldframe-add],[data-coldframe-open-bag]";

const entries: Entry[] = [];
let stop: (() => void) | undefined;

/** The first embed on the page, or the first inside the element that `selector` finds. */
function entryFor(selector?: string | null): Entry | undefined {
  const scope = selector ? document.querySelector(selector) : null;
  return entries.find(({ container }) => !selector || scope?.contains(container));
}

export function findEmbed(selector?: string): Embed | undefined {
  return entryFor(selector)?.embed;
}

export function embedIn(container: HTMLElement): Embed | undefined {
  return entries.find((entry) => entry.container === container)?.embed;
}

function activate(event: Event): void {
  const control = event.composedPath().find((node) => (node as Element).matches?.(BUTTONS)) as HTMLElement;
  const embed = control && findEmbed(control.dataset.coldframeFor);
  if (!embed) return;
  if (event instanceof KeyboardEvent) {
    // Real buttons and links turn keys into clicks by themselves.
    if (!["Enter", " "].includes(event.key) || event.target !== control || isInteractive(control)) return;
  }
  event.preventDefault();
  const { coldframeAdd: productId, coldframeWeight: priceId, coldframeQuantity: count } = control.dataset;
  if (productId === undefined) void embed.openBag();
  else
    void embed.addToBag({ productId, priceId: priceId as PriceId, count: count ? Number(count) : undefined });
}

function isInteractive(element: Element): boolean {
  return element.matches("button,a[href],input");
}

function refresh(): void {
  for (const counter of document.querySelectorAll<HTMLElement>("[data-coldframe-bag-count]")) {
    const count = `${entryFor(counter.dataset.coldframeFor)?.count ?? 0}`;
    if (counter.dataset.coldframeBagCount === count && counter.textContent === count) continue;
    counter.dataset.coldframeBagCount = count;
    counter.textContent = count;
  }
  for (const control of document.querySelectorAll<HTMLElement>(BUTTONS)) {
    if (!isInteractive(control) && !control.hasAttribute("tabindex"))
      Object.assign(control, { tabIndex: 0, role: "button" });
  }
}

function start(): () => void {
  const additions = new MutationObserver(refresh);
  additions.observe(document, { childList: true, subtree: true });
  for (const type of ["click", "keydown"]) document.addEventListener(type, activate);
  return () => {
    additions.disconnect();
    for (const type of ["click", "keydown"]) document.removeEventListener(type, activate);
  };
}

/** Lets the page's own elements add to this embed's bag, open it and show its count, by attributes alone. */
export function attachControls(container: HTMLElement, embed: Embed, signal: AbortSignal): void {
  const entry = { container, embed, count: 0 };
  entries.push(entry);
  stop ??= start();
  refresh();
  embed.on("bagChange", ({ count }) => {
    entry.count = count;
    refresh();
  });
  signal.addEventListener("abort", () => {
    entries.splice(entries.indexOf(entry), 1);
    if (entries.length > 0) return;
    stop?.();
    stop = undefined;
  });
}
