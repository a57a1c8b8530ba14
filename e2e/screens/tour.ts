import { expectAccessible } from "../support/accessibility.ts";
import { expect, test } from "../support/fixtures.ts";

/**
 * Checks each stop in turn. A stop is its name, the way there, and what only it shows: words, or a locator.
 * The way there is a function, or a route to hand to `go`.
 */
export async function tour({ view, go }, stops) {
  // Four views of each of a dozen screens.
  test.slow();
  for (const [name, way, sign, { isWaiting, schemes } = {}] of stops) {
    await test.step(name, async () => {
      const shown = (typeof sign === "string" ? view.getByText(sign) : sign).filter({ visible: true });
      // Or the last screen would pass for this one.
      await expect(shown).toHaveCount(0);
      await (typeof way === "string" ? go(way) : way());
      await expect(shown.first()).toBeVisible();
      await expect(view.locator(".spinner")).toHaveCount(isWaiting ? 1 : 0);
      await expectAccessible(view, { name, schemes });
    });
  }
}

/** A menu in a host's frame. */
export function framed(page) {
  return {
    view: page.frameLocator("iframe").first(),
    go: (route) => page.evaluate((route) => Coldframe.get().navigate(route), route),
  };
}

/** A menu that is the page itself. It moves in place, which keeps axe loaded. */
export function unframed(page, prefix = "") {
  const go = (route) =>
    page.evaluate((address) => {
      history.replaceState(null, "", address);
      dispatchEvent(new PopStateEvent("popstate"));
    }, prefix + route);
  return { view: page, go };
}

/** Ends once the page has come alive. It works on a browser's first visit, and on every visit to a kiosk. */
export function load(page, address) {
  return Promise.all([page.waitForResponse("**/bootstrap"), page.goto(address)]);
}

/** The way to a stop that is reached by pressing these buttons. */
export function pressing(scope, ...names) {
  return async () => {
    for (const name of names) await scope.getByRole("button", { name }).click();
  };
}

export const titled = (scope, name) => scope.getByRole("heading", { name, exact: true });
