import { atom } from "nanostores";

const POLL_MS = 300_000;

/** The server has a newer console. This one still works. */
export const $hasNewBuild = atom(false);

/** The server speaks another version of the API, and refuses this console's calls. */
export const $isStale = atom(false);

/** The console's page names its script and styles by their content, so it tells a new build by itself. */
export function watchBuilds(): void {
  const files = [...document.querySelectorAll("script[src], link[rel=stylesheet]")]
    .map((tag) => tag.getAttribute("src") ?? tag.getAttribute("href") ?? "")
    .filter((path) => path.startsWith("/assets/"));
  setInterval(async () => {
    const page = await fetch("/console/")
      .then((response) => (response.ok ? response.text() : null))
      .catch(() => null);
    if (page) $hasNewBuild.set(files.some((path) => !page.includes(path)));
  }, POLL_MS);
}
