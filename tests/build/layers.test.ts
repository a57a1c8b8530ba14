import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";

const features = (root) => (names) => names.split(" ").map((name) => `${root}/${name}`);

// From the bottom. A folder imports only from the rows above its own, so none can be in a cycle.
const ORDERS = {
  server: [
    ["server/db"],
    ...[
      "auth consent documents outbox stores visits",
      "stock",
      "accounts kiosk openapi operator-settings pictures reservations reviews staff",
      "bank reports rewards",
      "cash-back",
      "payments",
      "menu profile",
    ].map(features("server/features")),
    ["server/import"],
    ...[
      "delivery imports limits partners",
      "carts marketplace menu-sync",
      "seo uploads",
      "checkout",
      "tills",
      "notifications order-changes privacy",
    ].map(features("server/features")),
    ["server/api", "server/demo", "server/jobs"],
    ["server/http"],
    ["server/commands"],
  ],
  widget: [
    "common",
    "age-gate documents kiosk upkeep",
    "account legal reviews",
    "bank group-discount rewards store",
    "cash-back",
    "product",
    "bag menu",
    "blocks checkout location partners receipt specials",
    "marketplace profile",
  ].map(features("widget/features")),
  "server/console": [
    "common",
    "customers imports kiosks notifications operator-settings partners products reviews rewards sales sign-in store team",
    "cash-back rows setup specials",
    "orders",
  ].map(features("server/console/features")),
};

const sourcesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => join(folder, name));

/** From the source, so that types and lazy imports count too. */
const importsOf = (from) =>
  [...readFileSync(from, "utf8").matchAll(/(?:from |import\(?\s*)"(\.[^"]+)"/g)].map(([, path]) => ({
    from,
    to: join(dirname(from), path),
  }));

describe.each(Object.entries(ORDERS))("%s", (root, order) => {
  const folderOf = (file) => order.flat().find((folder) => file.startsWith(`${folder}/`));
  const rowOf = (file) => order.findIndex((row) => row.includes(folderOf(file)));

  test("every feature has its place in the order", () => {
    const placed = order.flat().filter((folder) => folder.startsWith(`${root}/features/`));
    expect(placed.sort()).toEqual(
      readdirSync(`${root}/features`)
        .map((name) => `${root}/features/${name}`)
        .sort(),
    );
  });

  test("folders depend one way", () => {
    const between = order
      .flat()
      .flatMap(sourcesIn)
      .flatMap(importsOf)
      .filter(({ from, to }) => folderOf(to) && folderOf(to) !== folderOf(from));
    expect(between).not.toHaveLength(0);
    expect(between.filter(({ from, to }) => rowOf(to) >= rowOf(from))).toEqual([]);
  });
});

test("stored JSON is read through its schema alone", () => {
  const parsing = sourcesIn("server").filter(
    // A migration reads the form of its own day.
    (file) =>
      !/^server\/(console|db\/migrations)\//.test(file) && readFileSync(file, "utf8").includes("JSON.parse("),
  );
  // The others read a popup's page, the build's manifest, a request and an uploaded file.
  expect(parsing.sort()).toEqual([
    "server/api/popup-pages.ts",
    "server/db/stored/json-column.ts",
    "server/http/app.ts",
    "server/http/read-request.ts",
    "server/import/json/parse-json.ts",
  ]);
});
