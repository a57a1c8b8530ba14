import { KIOSK_PATHS } from "../../../core/model/kiosk.ts";
import { $isStale, serverUrl } from "../../api/request.ts";
import { $dialog } from "../../state/dialogs.ts";
import { page, profile } from "../../state/page.ts";
import { $route } from "../../state/route.ts";

const POLL_MS = 300_000;
const RELOADED_KEY = "reloaded-for";

/** Moves the page to a new build, where that loses the shopper nothing. */
export function followBuilds(): void {
  // Without a frame the page is the host's.
  if (profile().hostBridge === "page") return;
  $isStale.subscribe((isStale) => isStale && reloadOnce("refused"));
  setInterval(poll, POLL_MS);
}

async function poll(): Promise<void> {
  if (document.hidden || !navigator.onLine) return;
  const latest = await fetch(serverUrl("/version.json"))
    .then((response) => response.json() as Promise<{ buildVersion?: string }>)
    .catch(() => null);
  // This build still works, so an open dialog can wait for the next poll.
  if (latest?.buildVersion && latest.buildVersion !== page().buildVersion && !$dialog.get())
    reloadOnce(latest.buildVersion);
}

function wouldLoseWork(): boolean {
  const { path } = $route.get();
  // A kiosk keeps its bag in memory alone.
  return profile().isShared ? path !== KIOSK_PATHS.landing : /\/(guest_)?checkout/.test(path);
}

/** A cache may bring the same build back, so each reason is acted on once. */
function reloadOnce(reason: string): void {
  if (wouldLoseWork()) return;
  const attempt = `${page().buildVersion} ${reason}`;
  try {
    if (sessionStorage.getItem(RELOADED_KEY) === attempt) return;
    sessionStorage.setItem(RELOADED_KEY, attempt);
  } catch {
    // Nothing would stop a loop, so reloading is left to the shopper.
    return;
  }
  location.reload();
}
