import { LRUCache } from "lru-cache";
import type { Fault } from "../../../core/faults/fault.ts";
import { fault } from "../../../core/faults/fault.ts";
import type { Store } from "../../../core/model/store.ts";
import type { Catalogue } from "../../../core/words/catalogue.ts";
import { AS_WRITTEN, catalogue, idOf } from "../../../core/words/catalogue.ts";
import type { LanguageWish, PageLanguages } from "../../../core/words/languages.ts";
import { baseLanguage, catalogueQuery, chooseLanguage } from "../../../core/words/languages.ts";
import { compileTranslation, translationProblem } from "../../../core/words/translation.ts";
import type { Db } from "../../db/tables.ts";
import { inLanguage } from "../../language.ts";
import type { LocaleFile } from "../../locales.ts";
import { locales } from "../../locales.ts";
import { findStore } from "./queries.ts";

type Worded = Pick<Store, "id" | "languages" | "message_overrides">;

const made = new LRUCache<string, Catalogue>({ max: 100 });

function compiled(texts: [english: string, text: string][]): Catalogue["messages"] {
  return Object.fromEntries(texts.map(([english, text]) => [idOf(english), compileTranslation(text)]));
}

/** In English for a language that the server lacks. */
export function catalogueFor(wanted: string, store?: Worded): Catalogue {
  const language = locales().has(wanted) ? wanted : "en";
  const own = Object.entries(store?.message_overrides?.[language] ?? {});
  const query = catalogueQuery(language, store && own.length > 0 ? store.id : null);
  const key = query + JSON.stringify(own);
  const words = made.get(key) ?? { language, query, ...wordsOf(language, own) };
  made.set(key, words);
  return words;
}

function wordsOf(language: string, own: [string, string][]): Pick<Catalogue, "locale" | "messages"> {
  if (own.length === 0) {
    const { locale, terms, messages } = locales().get(language) as LocaleFile;
    return { locale, messages: compiled(Object.entries({ ...terms, ...messages })) };
  }
  const { locale, messages } = catalogueFor(language);
  const usable = own.filter(([english, text]) => translationProblem(english, text) === null);
  return { locale, messages: { ...messages, ...compiled(usable) } };
}

function offeredBy({ languages }: Worded): string[] {
  const known = languages.filter((language) => locales().has(language));
  return known.length > 0 ? known : ["en"];
}

/** A page of several stores offers the languages of all, and has their wording where they agree on it. */
export function pageLanguages(stores: Worded[]): PageLanguages {
  const defaults = stores.map((store) => offeredBy(store)[0] as string);
  const first = defaults.includes("en") ? "en" : (defaults[0] ?? "en");
  const wordings = new Set(stores.map((store) => JSON.stringify(store.message_overrides ?? {})));
  return {
    offered: [...new Set([first, ...stores.flatMap(offeredBy)])],
    names: Object.fromEntries([...locales()].map(([language, { name }]) => [language, name])),
    wordingOf: wordings.size === 1 && !wordings.has("{}") ? (stores[0]?.id ?? null) : null,
  };
}

/** Where there is only English in our own words, calls need name no language. */
function plainIfPossible(words: Catalogue, offered: string[]): Catalogue {
  const isPlain = words.query === catalogueQuery("en", null) && `${offered}` === "en";
  return isPlain ? { ...words, query: "" } : words;
}

export async function pageCatalogue(
  db: Db,
  languages: PageLanguages,
  wish: LanguageWish,
): Promise<Catalogue> {
  const store = languages.wordingOf ? await findStore(db, languages.wordingOf) : undefined;
  return plainIfPossible(catalogueFor(chooseLanguage(languages, wish), store), languages.offered);
}

/** The request's language, or the store's default if it names none. */
export function orderLanguage(store: Worded): string {
  return catalogue().query ? catalogue().language : (store.languages[0] ?? "en");
}

/** For a store's mail about an order that was placed in `language`. Version 1 recorded none. */
export function catalogueAt(store: Worded, language: string | null): Catalogue {
  return plainIfPossible(catalogueFor(language ?? "en", store), offeredBy(store));
}

/** For mail about an account, which serves every store: an owner could reword it to send its link or code elsewhere. */
export function inOurOwnWords<T>(work: () => T): T {
  const { query, language } = catalogue();
  return query ? inLanguage(catalogueFor(language), work) : work();
}

/** What a request's `language` and `wording` name. */
export async function askedCatalogue(
  db: Db,
  query: (name: string) => string | undefined,
): Promise<Catalogue> {
  const language = baseLanguage(query("language"));
  if (!language) return AS_WRITTEN;
  const id = Number(/^[1-9]\d{0,14}$/.exec(query("wording") ?? ""));
  // An outage is for the handler to report, in the right language.
  return catalogueFor(language, id ? await findStore(db, id).catch(() => undefined) : undefined);
}

export function languageProblems({ languages, message_overrides = {} }: Worded): Fault[] {
  const known = [...locales().keys()].join(", ");
  const unknown = [...languages, ...Object.keys(message_overrides)].filter((it) => !locales().has(it));
  const unusable = Object.entries(message_overrides).flatMap(([language, texts]) =>
    Object.entries(texts).flatMap(([english, text]) => {
      const problem = translationProblem(english, text);
      return problem ? fault("override_unusable", "message_overrides", { language, english, problem }) : [];
    }),
  );
  return [
    ...unknown.map((it) => fault("language_unknown", "languages", { given: JSON.stringify(it), known })),
    ...unusable,
  ];
}
