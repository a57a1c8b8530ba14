import { catalogue } from "../../../core/words/catalogue.ts";
import { locales } from "../../locales.ts";
import { termsIn } from "./terms.ts";

/** Shorter starts of a word would find too much. */
const SHORTEST_START = 4;

interface SearchWords {
  filler: Set<string>;
  /** Each word that shoppers type, and the word of an English menu that it means. */
  meanings: [typed: string, english: string][];
}

const known = new Map<string, SearchWords>();

/** Of the language that the search is made in. They are read into the query, so no index grows with languages. */
export function readersWords(): SearchWords {
  const { language } = catalogue();
  const words = known.get(language) ?? searchWordsOf(language);
  known.set(language, words);
  return words;
}

function searchWordsOf(language: string): SearchWords {
  const { filler = "", words = {} } = locales().get(language)?.search ?? {};
  const split = (text: string): string[] => termsIn(text).map(({ word }) => word);
  return {
    filler: new Set(split(filler)),
    meanings: Object.entries(words).flatMap(([english, typed]) =>
      split(typed).map((word): [string, string] => [word, english]),
    ),
  };
}

export function englishFor(word: string): string[] {
  return readersWords()
    .meanings.filter(([typed]) => typed === word || (word.length >= SHORTEST_START && typed.startsWith(word)))
    .map(([, english]) => english);
}
