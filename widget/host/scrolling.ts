import { $hostOptions, tellHost } from "./connection.ts";

/** The SDK moves a frame that is as tall as its content. Anywhere else, this window scrolls. */
function scrollsItself(): boolean {
  return !$hostOptions.get()?.hostScrolls;
}

const positions = new Map<string, number>();

export function scrollToTop(): void {
  if (scrollsItself()) scrollTo(0, 0);
  tellHost("scrollToTop", {});
}

export function saveScrollPosition(route: string, alsoOnHost = true): void {
  positions.set(route, scrollY);
  if (alsoOnHost) tellHost("saveScrollPosition", {});
}

export function restoreScrollPosition(route: string): void {
  if (scrollsItself()) scrollTo(0, positions.get(route) ?? 0);
  tellHost("restoreScrollPosition", {});
}
