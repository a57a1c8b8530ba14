import { join } from "node:path";
import { build } from "esbuild";
import { expectProblems } from "../hosts/support.ts";
import { expect, test } from "../support/fixtures.ts";
import { DIST } from "../support/server.ts";

test("coldframe/react works under React's development build in StrictMode", async ({
  page,
  menu,
  site,
  server,
  openShop,
  problems,
}) => {
  const { outputFiles } = await build({
    entryPoints: ["e2e/react/app.tsx"],
    bundle: true,
    write: false,
    jsx: "automatic",
    alias: { "coldframe/react": join(DIST, "sdk/react.js") },
    define: { "process.env.NODE_ENV": '"development"' },
  });
  const [first, second] = [await openShop(), await openShop({ store: { name: "Second Shop" } })];
  await page.goto(
    site.page(`<div id="root"></div>
      <script>Object.assign(document.body.dataset, ${JSON.stringify({ origin: server.origin, first: first.id, second: second.id })})</script>
      <script src="${site.file("/app.js", outputFiles[0].text, "text/javascript")}"></script>`),
  );
  const click = (name) => page.getByRole("button", { name }).click();
  const status = page.getByRole("status");
  await expect(status).toHaveText("ready 1, bag 0");
  await expect(page.locator("iframe")).toHaveCount(1);

  await click("Add");
  await expect(status).toHaveText("ready 1, bag 2");
  await menu.getByRole("button", { name: "Close" }).click();

  await click("Recolour");
  await expect(menu.locator(".bag-bar")).toHaveCSS("background-color", "rgb(122, 31, 107)");
  await expect(status).toHaveText("ready 1, bag 2");

  await click("Other store");
  await expect(menu.getByRole("link", { name: "Second Shop" })).toBeVisible();
  await expect(status).toContainText("ready 2");
  await expect(page.locator("iframe")).toHaveCount(1);

  const container = page.locator("#root > div");
  const height = () => container.evaluate((it) => it.offsetHeight);
  await expect.poll(height).toBeGreaterThan(page.viewportSize().height);
  await click("Hide");
  await expect(page.locator("iframe")).toHaveCount(0);

  // A router scrolls back to the shopper's place before the frame has loaded.
  const loading = [];
  await page.route("**/embed/**", (route) => loading.push(route), { times: 1 });
  await click("Show");
  await expect.poll(() => loading.length).toBe(1);
  expect(await height()).toBeGreaterThan(page.viewportSize().height);
  await loading[0].continue();
  await expect(container).toHaveCSS("min-height", "0px");

  // A menu that cannot be mounted leaves the site standing.
  const fallback = page.getByRole("link", { name: "Our menu" });
  await expect(fallback).toHaveCount(0);
  await click("No store");
  await expect(fallback).toBeVisible();
  await expectProblems(problems, /say which menu to show/);
});
