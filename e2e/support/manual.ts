import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect } from "playwright/test";
import sharp from "sharp";

/** With MANUAL_PICTURES set to a folder, saves what the page shows there, for the owners' pages. */
export async function illustrate(page, name, size = { width: 1100, height: 760 }) {
  const folder = process.env.MANUAL_PICTURES;
  if (!folder) return;
  const original = page.viewportSize();
  await page.setViewportSize(size);
  await expect(page.locator(".loading, .skeleton, [aria-busy=true]")).toHaveCount(0);
  await page.mouse.move(0, 0);
  await page.evaluate(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(".toast { visibility: hidden }");
    document.adoptedStyleSheets = [sheet];
    scrollTo(0, 0);
  });
  // For transitions inside the frame, which no screenshot option stops.
  await page.waitForTimeout(1000);
  // Hiding the caret takes an inline style, which our pages refuse.
  const shot = await page.screenshot({ caret: "initial" });
  mkdirSync(folder, { recursive: true });
  await sharp(shot)
    .webp({ quality: 85 })
    .toFile(join(folder, `${name}.webp`));
  await page.setViewportSize(original);
}
