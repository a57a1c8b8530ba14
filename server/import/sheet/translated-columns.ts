import { LRUCache } from "lru-cache";
import type { SheetField } from "../../../core/model/import-mapping.ts";
import { locales } from "../../locales.ts";
import { quote } from "../refusal.ts";
import type { Fields } from "../values/fields.ts";
import type { SheetRow } from "./cells.ts";
import type { Column } from "./columns.ts";
import { fieldOfHeader, wordsOf } from "./headers.ts";

const TRANSLATED: Partial<Record<SheetField, SheetField>> = {
  name: "translated_name",
  description: "translated_description",
};

/** The language that a header names, as in "name_fr", "French name" or "Nom (français)", and the rest of it. */
export function languageInHeader(header: string): { language: string; rest: string } | undefined {
  const words: string[] = wordsOf(header).match(/[a-z]+/g) ?? [];
  for (const language of locales().keys()) {
    const names = [...locales().keys()].map((reader) =>
      new Intl.DisplayNames(reader, { type: "language" }).of(language),
    );
    const named = [language, ...names].map((name) => wordsOf(name ?? ""));
    // "Description en français" is French.
    const at = words.findLastIndex(
      (word, place) => named.includes(word) && (word !== "en" || place === words.length - 1),
    );
    if (at >= 0)
      return {
        language,
        rest: words.filter((word, place) => place !== at && !/^(en|in|ca|us)$/.test(word)).join(" "),
      };
  }
  return undefined;
}

/** The best column for a name or a description stays that, whatever its language. The others are its translations. */
export function markTranslations(guessed: Column[], all: Column[]): void {
  for (const column of guessed) {
    const field = column.field ?? fieldOfHeader(languageInHeader(column.header)?.rest ?? "");
    const translation = field && TRANSLATED[field];
    if (!translation || !languageInHeader(column.header)) continue;
    const [best] = all.filter((it) => it.field === field).sort((a, b) => a.rank - b.rank);
    column.field = best && best !== column ? translation : field;
  }
}

export function readTranslations(
  row: SheetRow,
  plain: (html: string) => string,
  warn: (reason: string) => void,
): Fields {
  const translations: Record<string, Fields> = {};
  for (const text of ["name", "description"] as const) {
    for (const cell of row.all(`translated_${text}`)) {
      const language = languageOf(cell.header);
      if (language) translations[language] = { ...translations[language], [text]: plain(cell.text) };
      else
        warn(
          `${quote(cell.header)} names no language, so it was left out. End it with one, as in "${text} fr".`,
        );
    }
  }
  return Object.keys(translations).length > 0 ? { translations } : {};
}

const known = new LRUCache<string, string>({ max: 100 });

function languageOf(header: string): string {
  const language = known.get(header) ?? languageInHeader(header)?.language ?? "";
  known.set(header, language);
  return language;
}
