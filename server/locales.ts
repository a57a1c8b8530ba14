import { readdirSync, readFileSync } from "node:fs";
import * as v from "valibot";
import { jsonColumn } from "./db/stored/json-column.ts";

const Texts = v.record(v.string(), v.string());

const LocaleFile = v.object({
  /** In the language itself. */
  name: v.string(),
  locale: v.string(),
  /** Words that a search can do without, and what shoppers type for each English word of a menu. */
  search: v.object({ filler: v.string(), words: Texts }),
  /** Text that reaches the widget as data. */
  terms: Texts,
  messages: Texts,
});
export type LocaleFile = v.InferOutput<typeof LocaleFile>;

/** This file and the built server are both one folder down from it. */
const FOLDER = new URL("../locales/", import.meta.url);

let files: Map<string, LocaleFile> | undefined;

/** By language, which is each file's name. */
export function locales(): ReadonlyMap<string, LocaleFile> {
  files ??= new Map(
    readdirSync(FOLDER)
      .filter((name) => /^[a-z]{2,3}\.json$/.test(name))
      .sort()
      .map((name) => [
        name.slice(0, -".json".length),
        jsonColumn(LocaleFile).read(readFileSync(new URL(name, FOLDER), "utf8")),
      ]),
  );
  return files;
}
