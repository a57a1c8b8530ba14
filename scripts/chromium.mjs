import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

// The headless shell comes first because it costs about a quarter less.
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome.exe",
];

/**
 * The browser that CHROMIUM_PATH names, or one on PATH.
 * @returns {string | undefined} undefined leaves it to Playwright's own copy
 */
export function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROMIUM_PATH || candidates.find((path) => existsSync(path));
}

/** Keeps the browser from calling its maker while tests run. */
export const QUIET_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
];
