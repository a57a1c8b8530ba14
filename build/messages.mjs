import { readdir, readFile } from "node:fs/promises";
import { basename, join, relative } from "node:path";
import { parse } from "@babel/parser";

import * as esbuild from "esbuild";

const FOLDERS = ["core", "sdk", "server", "widget"];
const IMPORTS_WORDS = /\/(t|rich|words)\.ts"/;

export function* nodesIn(node, isInFunction = false) {
  yield [node, isInFunction];
  for (const [key, value] of Object.entries(node)) {
    if (key.endsWith("Comments")) continue;
    for (const child of [value].flat())
      if (typeof child?.type === "string")
        yield* nodesIn(child, isInFunction || /Function|Method/.test(node.type));
  }
}

/**
 * The string literals that are messages: the first argument of `t` and `rich`, and the values given to `messages`.
 * @param {string} path
 * @param {string} source
 * @returns {{ value: string, start: number, end: number }[]}
 */
export function messagesIn(path, source) {
  if (!IMPORTS_WORDS.test(source)) return [];
  const plugins = path.endsWith("x") ? ["typescript", "jsx"] : ["typescript"];
  return [...nodesIn(parse(source, { sourceType: "module", plugins }).program)].flatMap(
    ([node, isInFunction]) => {
      const name = node.type === "CallExpression" && node.callee.name;
      if (!["t", "rich", "messages"].includes(name)) return [];
      const fail = (problem) => {
        throw new Error(`${path}:${node.loc.start.line}: ${problem}`);
      };
      const [first] = node.arguments;
      const found = name === "messages" ? (first.properties?.map(({ value }) => value) ?? [first]) : [first];
      if (found.some((it) => it?.type !== "StringLiteral"))
        fail(`${name}() needs its English written in place`);
      if (name !== "messages" && !isInFunction)
        fail(`${name}() outside a function would stay in one language`);
      return found;
    },
  );
}

async function readSources(root) {
  const listed = await Promise.all(
    FOLDERS.map(async (folder) =>
      (await readdir(join(root, folder), { recursive: true })).map((name) => join(folder, name)),
    ),
  );
  const paths = listed.flat().filter((path) => /\.tsx?$/.test(path));
  return Promise.all(
    paths.map(async (path) => {
      const source = await readFile(join(root, path), "utf8");
      return { path, source, found: messagesIn(path, source) };
    }),
  );
}

/** The server's own functions, so that it and the build agree. */
async function importWords(root) {
  const contents = 'export { idOf } from "./catalogue.ts"; export * from "./translation.ts";';
  const { outputFiles } = await esbuild.build({
    stdin: { contents, resolveDir: join(root, "core/words") },
    bundle: true,
    format: "esm",
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

async function readLocales(root) {
  const names = (await readdir(join(root, "locales"))).filter((name) => name.endsWith(".json"));
  const read = async (name) => JSON.parse(await readFile(join(root, "locales", name), "utf8"));
  return Object.fromEntries(
    await Promise.all(names.map(async (name) => [basename(name, ".json"), await read(name)])),
  );
}

/**
 * @param {string[]} used
 * @param {Record<string, { terms: object, messages: object }>} locales
 * @param {{ idOf: Function, translationProblem: Function }} words
 * @returns {string[]}
 */
export function catalogueProblems(used, locales, { idOf, translationProblem }) {
  const wanted = { messages: used, terms: Object.keys(locales.en.terms) };
  const problems = Object.entries(locales).flatMap(([language, file]) =>
    Object.entries(wanted).flatMap(([part, keys]) => {
      const say = (english, problem) =>
        `locales/${language}.json, ${part}: ${JSON.stringify(english)} ${problem}`;
      const known = new Set(keys);
      const missing = keys.filter((english) => !Object.hasOwn(file[part], english));
      return [
        ...missing.map((english) => say(english, "is missing")),
        ...Object.entries(file[part]).flatMap(([english, text]) => {
          if (!known.has(english)) return say(english, "is not used");
          if (language === "en" && text !== english) return say(english, "must be as in the source");
          const problem = translationProblem(english, text);
          return problem ? say(english, `cannot be used: ${problem}`) : [];
        }),
      ];
    }),
  );
  const all = [...wanted.messages, ...wanted.terms];
  const ids = all.map(idOf);
  const twins = all.filter((_, at) => ids.indexOf(ids[at]) < at);
  return [...problems, ...twins.map((english) => `${JSON.stringify(english)} has another's id`)];
}

/**
 * Reads the messages of the source, and throws unless every language has exactly those.
 * @param {string} root
 **/
export async function checkedMessages(root) {
  const words = await importWords(root);
  const [sources, locales] = await Promise.all([readSources(root), readLocales(root)]);
  const textsIn = (files) => [...new Set(files.flatMap(({ found }) => found.map(({ value }) => value)))];
  const used = textsIn(sources);
  const problems = catalogueProblems(used, locales, words);
  if (problems.length > 0) throw new Error(problems.join("\n"));

  const all = used.map(words.idOf);
  const ofSdk = textsIn(sources.filter(({ path }) => path.startsWith("sdk")));
  const sdkMessages = Object.entries(locales)
    .filter(([language]) => language !== "en")
    .map(([language, { messages }]) => [language, Object.fromEntries(ofSdk.map((it) => [it, messages[it]]))]);

  return {
    sdkDefine: { SDK_MESSAGES: JSON.stringify(JSON.stringify(Object.fromEntries(sdkMessages))) },
    /** @type {import("esbuild").Plugin} Leaves a bundle without English, so that a shopper fetches one language. */
    withIds: {
      name: "message-ids",
      setup(build) {
        build.initialOptions.define = { ...build.initialOptions.define, WITH_MESSAGE_IDS: "true" };
        build.onLoad({ filter: /\.tsx?$/ }, ({ path, suffix }) => {
          const file = sources.find((it) => it.path === relative(root, path));
          if (suffix || !file?.found.length || file.path.startsWith("sdk")) return;
          const contents = file.found
            .toSorted((a, b) => b.start - a.start)
            .reduce(
              (text, { start, end, value }) =>
                `${text.slice(0, start)}"${words.idOf(value)}"${text.slice(end)}`,
              file.source,
            )
            .replace(/= messages\(/g, "= /* @__PURE__ */ messages(");
          return { contents, loader: path.endsWith("x") ? "tsx" : "ts" };
        });
      },
    },
    /** @param {import("esbuild").OutputFile[]} scripts */
    idsIn(scripts) {
      const known = new Set(all);
      const idsOf = (text) =>
        [...new Set(text.match(/(?<=")[\da-z]{1,6}(?=")/g))].filter((id) => known.has(id));
      return {
        all,
        byScript: Object.fromEntries(
          scripts.map(({ path, text }) => [`/assets/${basename(path)}`, idsOf(text)]),
        ),
      };
    },
  };
}
