import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { SHEET_FIELDS } from "../../core/model/import-mapping.ts";
import { Store } from "../../core/model/store.ts";

const PAGES = [
  ...readdirSync("."),
  ...readdirSync("docs", { recursive: true }).map((name) => join("docs", name)),
].filter((path) => path.endsWith(".md"));

const read = (path) => readFileSync(path, "utf8");
const prose = (path) => read(path).replace(/^```.*?^```/gms, "");
const anchorsOf = (path) =>
  [...prose(path).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test.each(PAGES)("every link in %s leads to something that the package holds", (page) => {
  const broken = [...prose(page).matchAll(/\]\((?!https?:)([^)]+)\)/g)]
    .map(([, link]) => link)
    .filter((link) => {
      const [file, anchor] = link.split("#");
      const target = file ? join(dirname(page), file) : page;
      const isShipped = existsSync(target) && (target.startsWith("docs/") || PAGES.includes(target));
      return !isShipped || (anchor && !anchorsOf(target).includes(anchor));
    });
  expect(broken).toEqual([]);
});

test("the manual names every field of a store and of a spreadsheet", () => {
  const lacking = (page, fields) => fields.filter((field) => !new RegExp(`\`${field}[\`:]`).test(read(page)));
  const perMode = (field) => `(${field}|${field.replace(/pickup|curbside|delivery/, "\\{mode\\}")})`;
  expect(lacking("docs/stores.md", Object.keys(Store.entries).map(perMode))).toEqual([]);
  const rowFields = SHEET_FIELDS.filter((field) => !/_(each|gram|ounce|sized)$/.test(field));
  expect(lacking("docs/importing.md", rowFields)).toEqual([]);
});
