import { expectAccessible } from "../support/accessibility.ts";
import { test } from "../support/demo.ts";
import { expect } from "../support/fixtures.ts";
import { passAgeGate } from "../support/shopper.ts";

// On a phone the playground's menu starts out of sight, where the browser does not draw it.
test.use({ viewport: { width: 1280, height: 800 } });

for (const [name, path] of Object.entries({ "demo shop": "/", playground: "/playground.html" })) {
  test(`the ${name} is accessible`, async ({ page, menu, demo }) => {
    await page.goto(demo.host + path);
    await passAgeGate(menu);
    await expect(menu.locator(".card").first()).toBeVisible();
    await expectAccessible(page, { name, schemes: ["light"] });
  });
}
