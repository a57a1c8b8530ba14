const CHECK_MS = 50;
/** A router may load data for this long before it changes the address. */
const PATIENCE_MS = 3000;

/** Calls back when the page's router has gone somewhere, but not when it only tidies the address. */
export function watchRouter(onMove: () => void, signal: AbortSignal): void {
  (window as { navigation?: EventTarget }).navigation?.addEventListener?.(
    "currententrychange",
    (event) => (event as { navigationType?: string }).navigationType === "push" && onMove(),
    { signal },
  );

  // Some browsers lack that API. And a router knows nothing of our entries, so it replaces when it takes a
  // link for the current address.
  let check: ReturnType<typeof setTimeout> | undefined;
  const awaitArrival = (href: string, patience: number): void => {
    check = setTimeout(() => {
      if (location.href === href) onMove();
      else if (patience > 0) awaitArrival(href, patience - CHECK_MS);
    }, CHECK_MS);
  };
  const onClick = (event: Event): void => {
    const link = (event.composedPath() as HTMLAnchorElement[]).find((node) => node.href);
    clearTimeout(check);
    if (link) awaitArrival(link.href, PATIENCE_MS);
  };
  addEventListener("click", onClick, { capture: true, signal });
  signal.addEventListener("abort", () => clearTimeout(check));
}
