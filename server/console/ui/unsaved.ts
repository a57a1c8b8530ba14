import { confirm } from "./dialog.tsx";

const guards = new Set<AbortController>();
let guardedAddress = "";

// Back cannot be refused, only undone before the router hears of it. Listening from the start puts this first.
addEventListener("popstate", async (event) => {
  if (guards.size === 0) return;
  event.stopImmediatePropagation();
  history.pushState(null, "", guardedAddress);
  if (await mayLeave()) history.back();
});

/** Whether to leave the page: at once with nothing unsaved, otherwise after asking. */
export async function mayLeave(): Promise<boolean> {
  if (guards.size === 0) return true;
  const body = "Your changes on this page have not been saved.";
  const isLeaving = await confirm({ title: "Leave without saving?", body, action: "Leave", danger: true });
  if (isLeaving) releaseGuards();
  return isLeaving;
}

export function releaseGuards(): void {
  for (const guard of guards) guard.abort();
}

/** Asks before a link or the browser leaves the page, until the returned function is called. */
export function guardUnsavedChanges(): () => void {
  const guard = new AbortController();
  const { signal } = guard;
  const askFirst = async (event: MouseEvent): Promise<void> => {
    const link = (event.target as Element).closest<HTMLAnchorElement>('a[href^="/console"]:not([target])');
    if (!link || link.pathname === location.pathname) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (await mayLeave()) link.click();
  };
  guardedAddress = location.href;
  guards.add(guard);
  signal.addEventListener("abort", () => guards.delete(guard));
  addEventListener("click", askFirst, { capture: true, signal });
  addEventListener("beforeunload", (event) => event.preventDefault(), { signal });
  return () => guard.abort();
}
