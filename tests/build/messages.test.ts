import { readdirSync, readFileSync } from "node:fs";
import { parse } from "@babel/parser";
import { expect, test } from "vitest";
import { catalogueProblems, messagesIn, nodesIn } from "../../build/messages.mjs";
import { PLACES } from "../../core/places/index.ts";
import { idOf } from "../../core/words/catalogue.ts";
import { translationProblem } from "../../core/words/translation.ts";
import { locales } from "../../server/locales.ts";

const DIST = process.env.COLDFRAME_DIST ?? "dist";
const english = locales().get("en");
const found = (code) => messagesIn("a.ts", `import { t } from "./t.ts";\n${code}`).map(({ value }) => value);

test("messages are read from calls and tables", () => {
  expect(
    found(`const A = messages({ a: "One" }); const b = () => t("Two {x}", { x: t('"Three"') });`),
  ).toEqual(["One", "Two {x}", '"Three"']);
});

test("a message that cannot be found or would never change language fails the build", () => {
  expect(() => found("const a = (b) => t(b);")).toThrow("a.ts:2: t() needs its English written in place");
  expect(() => found('const A = t("One");')).toThrow("outside a function");
});

test("so does one that is missing, unused or unsafe in any language", () => {
  const file = (messages) => ({ terms: {}, messages });
  const files = {
    en: file({ One: "One", "Two {x}": "Two {x}" }),
    fr: file({ "Two {x}": "Deux {y}", Old: "Vieux" }),
  };
  expect(catalogueProblems(["One", "Two {x}"], files, { idOf, translationProblem })).toEqual([
    'locales/fr.json, messages: "One" is missing',
    'locales/fr.json, messages: "Two {x}" cannot be used: it has {y}, which the English does not',
    'locales/fr.json, messages: "Old" is not used',
  ]);
});

test("no translation that we ship drops a value", () => {
  const values = (text) => [
    ...new Set(
      [
        ...text.matchAll(/(?<!(?:one|other|=\d|sms|email|phone|medical|completed|cancelled) )\{(\w+)[,}]/g),
      ].map(([, name]) => name),
    ),
  ];
  const dropped = [...locales().values()].flatMap(({ messages }) =>
    Object.entries(messages).filter(([source, text]) =>
      values(source).some((name) => !text.includes(`{${name}`)),
    ),
  );
  expect(dropped).toEqual([]);
});

test("every tax and limit of a place has a name in each language", () => {
  const names = PLACES.flatMap(({ taxes, limits }) => [
    ...taxes.flatMap(({ charges }) => charges.map(({ name }) => name)),
    ...[...limits.adult_use, ...limits.medical].map((rule) => rule.product_group_name),
  ]);
  expect(names.filter((name) => !(name in english.terms || name in english.messages))).toEqual([]);
});

test("no component has text outside a message, but the kiosk's set-up, which is for staff", () => {
  const paths = readdirSync("widget", { recursive: true }).filter(
    (it) => it.endsWith(".tsx") && !it.endsWith("setup-screen.tsx"),
  );
  const bare = paths.flatMap((path) => {
    const { program } = parse(readFileSync(`widget/${path}`, "utf8"), {
      sourceType: "module",
      plugins: ["typescript", "jsx"],
    });
    const texts = [...nodesIn(program)].map(([node]) =>
      node.type === "JSXText"
        ? node.value
        : node.type === "JSXAttribute" &&
          /label|title|placeholder|^(text|hint|legend|alt)$/.test(node.name.name) &&
          node.value?.value,
    );
    return texts.filter((text) => /\p{L}/u.test(text || "")).map((text) => `${path}: ${text.trim()}`);
  });
  expect(paths.length).toBeGreaterThan(100);
  expect(bare).toEqual([]);
});

test("the widget's scripts hold no language", () => {
  const { messageIds } = JSON.parse(readFileSync(`${DIST}/assets.json`, "utf8"));
  const scripts = [...Object.keys(messageIds.byScript), "/frameless.js"]
    .map((it) => readFileSync(`${DIST}/public${it}`, "utf8"))
    .join();
  const sentences = [...locales().values()]
    .flatMap(({ messages }) => Object.values(messages))
    .filter((it) => it.length > 24);
  expect(sentences.filter((it) => scripts.includes(it))).toEqual([]);
  expect(scripts).toContain(`"${idOf("Add to bag")}"`);
});
