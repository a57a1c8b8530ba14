import type { SheetField } from "../../../core/model/import-mapping.ts";
import { quote } from "../refusal.ts";
import type { Fields } from "../values/fields.ts";
import type { SheetRow } from "./cells.ts";
import type { Column } from "./columns.ts";
import { fieldOfHeader, wordsOf } from "./headers.ts";

const TRANSLATED: Partial<Record<SheetField, SheetField>> = {
  name: "translated_name",
  description: "translated_description",
};

/** Not every code, since most pairs of letters are one. */
const LANGUAGES = "en es fr de it pt ko ru vi zh".split(" ");

let names: Map<string, string> | undefined;

/** Each language by its names. Made when a sheet is read, since loading them costs a server time and memory. */
function languageNamed(word: string): string | undefined {
  names ??= new Map(
    LANGUAGES.flatMap((language) =>
      ["en", "es", "fr", language].map((reader): [string, string] => [
        wordsOf(new Intl.DisplayNames(reader, { type: "language" }).of(language) ?? ""),
        language,
      ]),
    ),
  );
  return names.get(word);
}

/** The language that a header names, as in "name_fr", "French name" or "Nom (français)", and the rest of it. */
function languageInHeader(header: string): { language: string; rest: string } | undefined {
  const words = (wordsOf(header).match(/[a-z]+/g) ?? []).filter((word) => !/^(in|ca|us)$/.test(word));
  const named = words.findIndex(languageNamed);
  // In the middle, a code is a word: "Nom de produit".
  const at =
    named >= 0 ? named : [words.length - 1, 0].find((place) => LANGUAGES.includes(words[place] ?? ""));
  const word = words[at ?? -1];
  if (!word) return undefined;
  const rest = words.filter((it, place) => place !== at && it !== "en").join(" ");
  return { language: languageNamed(word) ?? word, rest };
}

/** The best column for a name or a description stays that, whatever its language. The others are its translations. */
export function markTranslations(guessed: Column[], all: Column[]): void {
  for (const column of guessed) {
    const named = languageInHeader(column.header);
    const field = named && (column.field ?? fieldOfHeader(named.rest));
    const translation = field && TRANSLATED[field];
    if (!field || !translation) continue;
    const [best] = all.filter((it) => it.field === field).sort((a, b) => a.rank - b.rank);
    column.field = best && best !== column ? translation : field;
  }
}

/** Each is tidied as its original is, or a product of several weights would be named for one. */
export function readTranslations(
  row: SheetRow,
  tidy: Record<"name" | "description", (text: string) => string>,
  warn: (reason: string) => void,
): Fields {
  const translations: Record<string, Fields> = {};
  for (const text of ["name", "description"] as const) {
    for (const cell of row.all(`translated_${text}`)) {
      const language = languageInHeader(cell.header)?.language;
      if (language) translations[language] = { ...translations[language], [text]: tidy[text](cell.text) };
      else
        warn(
          `${quote(cell.header)} names no language, so it was left out. End it with one, as in "${text} fr".`,
        );
    }
  }
  return Object.keys(translations).length > 0 ? { translations } : {};
}
