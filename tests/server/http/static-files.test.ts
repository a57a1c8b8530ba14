import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Hono } from "hono";
import { expect, test } from "vitest";
import { staticFiles } from "../../../server/http/static-files.ts";
import { scratchDir } from "../../support/database.ts";

function site() {
  const dir = scratchDir();
  writeFileSync(join(dir, "app.js"), "plain");
  writeFileSync(join(dir, "app.js.br"), "packed");
  // Behind other middleware, as in the app: Hono's `next` then resolves to a value.
  return new Hono().use((_, next) => next()).get("/*", staticFiles(dir, "max-age=60"));
}

test.each([
  ["gzip, br", "packed"],
  ["identity", "plain"],
])("a browser that accepts %s gets the %s file, from any site", async (encodings, text) => {
  const response = await site().request("/app.js", { headers: { "Accept-Encoding": encodings } });
  expect(await response.text()).toBe(text);
  expect(Object.fromEntries(response.headers)).toMatchObject({
    "cache-control": "max-age=60",
    "access-control-allow-origin": "*",
  });
});

test.each(["/gone.js", "/%00", "/"])("%s is a 404 that is not cached", async (path) => {
  const response = await site().request(path);
  expect([response.status, response.headers.get("Cache-Control")]).toEqual([404, null]);
});
