import { readFileSync } from "node:fs";
import type { Browser } from "playwright";
import type { Site } from "./site.ts";

/** Runs in the menu's page. Leaves the markup, and only those style rules that it uses. */
function strip(): { html: string; pictures: string[] } {
  const isUsed = (selector: string): boolean =>
    document.querySelector(selector.replace(/::[\w-]+/g, ":is(*)")) !== null;
  const prune = (parent: CSSStyleSheet | CSSGroupingRule): void => {
    for (const [index, rule] of [...[...parent.cssRules].entries()].reverse()) {
      if (rule instanceof CSSConditionRule) prune(rule);
      const isNeeded =
        rule instanceof CSSStyleRule ? isUsed(rule.selectorText) : !/{\s*}$/.test(rule.cssText);
      if (!isNeeded) parent.deleteRule(index);
    }
  };
  for (const element of document.querySelectorAll("script, link[rel=modulepreload]")) element.remove();
  const copy = document.documentElement.cloneNode(true) as HTMLElement;
  copy.querySelectorAll("style").forEach((style, index) => {
    const sheet = document.styleSheets[index] as CSSStyleSheet;
    prune(sheet);
    style.textContent = [...sheet.cssRules].map((rule) => rule.cssText).join("");
  });
  return {
    html: `<!doctype html>${copy.outerHTML}`,
    pictures: [...new Set([...document.images].map((image) => new URL(image.src).pathname))],
  };
}

/** Publishes a static page with the same cards and pictures as the menu, and no script. Returns its address. */
export async function publishStaticMenu(browser: Browser, menuAddress: string, site: Site): Promise<string> {
  const page = await browser.newPage();
  await page.route("**/*.js", (route) => route.abort());
  await page.goto(menuAddress);
  const { html, pictures } = await page.evaluate(strip);
  await page.close();
  for (const path of pictures) site.publish(path, readFileSync(`dist/public${path}`), "image/svg+xml");
  return site.publish("/menu", html);
}
