import compile from "icu-minify/compile";
import format, { type CompiledMessage, type FormatValues } from "icu-minify/format";
import { catalogue, idOf } from "./catalogue.ts";
import { formatter } from "./formats.ts";

/** Defined in the widget's bundles, where the build has put each message's id in place of its English. */
declare const WITH_MESSAGE_IDS: true | undefined;

const english = new Map<string, { id: string; compiled: CompiledMessage }>();

function fromEnglish(source: string): CompiledMessage {
  const known = english.get(source) ?? { id: idOf(source), compiled: compile(source) };
  english.set(source, known);
  return catalogue().messages[known.id] ?? known.compiled;
}

/** Text, and whatever the functions among `values` make of the message's tags. */
export function partsOf<Part>(message: string, values?: FormatValues<Part>): (string | Part)[] {
  const { messages, locale } = catalogue();
  const compiled = typeof WITH_MESSAGE_IDS === "undefined" ? fromEnglish(message) : (messages[message] ?? "");
  const formatters = {
    getDateTimeFormat: (_: unknown, options?: object) => formatter(Intl.DateTimeFormat, options),
    getNumberFormat: (_: unknown, options?: object) => formatter(Intl.NumberFormat, options),
    getPluralRules: (_: unknown, options?: object) => formatter(Intl.PluralRules, options),
  };
  return [format(compiled, locale, values, { formatters })].flat() as (string | Part)[];
}

/** A message in the reader's language. Write its English in place, in ICU syntax, and call this inside a function. */
export function t(message: string, values?: Record<string, string | number>): string {
  return partsOf(message, values).join("");
}

/** A table of messages without values. Each is worded when it is read. */
export function messages<Key extends string>(table: Record<Key, string>): Readonly<Record<Key, string>> {
  return new Proxy(table, {
    get: (_, key: Key) => (Object.hasOwn(table, key) ? partsOf(table[key]).join("") : undefined),
  });
}

/** Text that comes as data, such as a tax's name, in the reader's language if the catalogue or the store has it. */
export function translated<Text extends string | null | undefined>(text: Text): Text | string {
  const found = text && catalogue().messages[idOf(text)];
  return typeof found === "string" ? found : text;
}
