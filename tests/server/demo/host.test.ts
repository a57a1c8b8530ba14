import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createDemoHost } from "../../../server/demo/host.ts";
import { demoStore } from "../../../server/demo/store.ts";
import { scratchDir } from "../../support/database.ts";

function demoHost() {
  const distDir = scratchDir();
  cpSync(new URL("../../../demo-host", import.meta.url), join(distDir, "demo-host"), { recursive: true });
  writeFileSync(join(distDir, "outside.html"), "outside");
  return createDemoHost({ distDir, menuPort: 4567 });
}

const text = async (path) => (await demoHost().request(path)).text();

test.each(["/", "/index.html", "/?from=poster"])("%s gets the menu by one script tag", async (path) => {
  expect((await text(path)).match(/<script.*?<\/script>/gs)).toEqual([
    '<script async data-cfasync="false" src="http://127.0.0.1:4567/embed.js" data-store="1"></script>',
  ]);
});

test("every file that the page names is served by the site itself", async () => {
  const host = demoHost();
  const files = [...(await text("/")).matchAll(/"([^"]+\.(css|svg))"/g)];
  expect(files.length).toBeGreaterThan(1);
  for (const [, path, extension] of files) {
    expect(path).toMatch(/^\/\w/);
    expect((await host.request(path)).headers.get("Content-Type"), path).toContain(extension);
  }
});

test("the site agrees with the seeded store", async () => {
  const { name, phone, address, city, zip, custom_theme_color } = demoStore();
  const site = (await text("/")) + (await text("/shop.page.css"));
  for (const fact of [name, phone, address, city, zip, custom_theme_color]) expect(site).toContain(fact);
});

test.each(["/missing.html", "/missing.css", "/..%2Foutside.html"])("%s is not found", async (path) => {
  expect((await demoHost().request(path)).status).toBe(404);
});
