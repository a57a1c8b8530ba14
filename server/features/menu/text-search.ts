import { byScore } from "../recommendations/standing.ts";
import { readTerm } from "./spelling.ts";
import { Vocabulary } from "./vocabulary.ts";
import { type Searchable, spellingsOf, wordsOf } from "./words.ts";

const MAX_TERMS = 8;
/** For a name that holds the words side by side as typed, and for one that holds little else. */
const PHRASE_WORTH = 3;
const COVERAGE_WORTH = 4;

interface Index<T> {
  vocabulary: Vocabulary;
  holders: Map<string, T[]>;
}

export interface TextMatch<T> {
  /** The entries that hold every word. Higher is better. */
  scores: Map<T, number>;
  /** The words as they were understood, when one was taken as misspelled. */
  corrected: string | null;
}

const indexes = new WeakMap<readonly Searchable[], Index<Searchable>>();

/** Made on the first search of a list, and kept for as long as the list is. */
function indexOf<T extends Searchable>(entries: readonly T[]): Index<T> {
  let index = indexes.get(entries);
  if (!index) {
    const holders = new Map<string, Searchable[]>();
    for (const entry of entries) {
      for (const word of entry.words.keys()) holders.get(word)?.push(entry) ?? holders.set(word, [entry]);
    }
    index = { vocabulary: new Vocabulary([...holders.keys()]), holders };
    indexes.set(entries, index);
  }
  return index as Index<T>;
}

export function termsOf(query: string): string[] {
  return wordsOf(query).slice(0, MAX_TERMS);
}

export function scoreText<T extends Searchable>(entries: readonly T[], query: string): TextMatch<T> {
  const { vocabulary, holders } = indexOf(entries);
  const terms = termsOf(query);
  const readings = terms.map((term) => readTerm(term, vocabulary));
  const [first = new Map<T, number>(), ...others] = readings.map(({ fits }) => {
    const best = new Map<T, number>();
    for (const [word, fit] of fits) {
      for (const entry of holders.get(word) ?? []) {
        best.set(entry, Math.max(best.get(entry) ?? 0, fit * (entry.words.get(word) ?? 0)));
      }
    }
    return best;
  });

  const fitsByTerm = readings.map(({ fits }) => fits);
  const scores = new Map<T, number>();
  for (const [entry, score] of first) {
    if (!others.every((best) => best.has(entry))) continue;
    const total = others.reduce((sum, best) => sum + (best.get(entry) ?? 0), score);
    scores.set(entry, total + nameBonus(entry.nameWords, fitsByTerm));
  }
  const understood = terms.map((term, place) => readings[place]?.correction ?? term).join(" ");
  return { scores, corrected: understood === terms.join(" ") ? null : understood };
}

function nameBonus(name: string[], fitsByTerm: Map<string, number>[]): number {
  const covered = name.filter((word) => fitsByTerm.some((fits) => fits.has(word))).length;
  if (covered === 0) return 0;
  const isPhrase =
    fitsByTerm.length > 1 &&
    name.some((_, start) => fitsByTerm.every((fits, offset) => fits.has(name[start + offset] ?? "")));
  return (COVERAGE_WORTH * covered) / name.length + (isPhrase ? PHRASE_WORTH : 0);
}

/** Best first. Ties keep their order. */
export function inOrderOfScore<T>(entries: readonly T[], scores: Map<T, number>): T[] {
  return byScore(
    entries.filter((entry) => scores.has(entry)),
    (entry) => scores.get(entry) ?? 0,
  );
}

/** The words of a text, each after a space, for a plain search by the start of a word. */
export function searchText(text: string): string {
  return [...new Set(spellingsOf(text))].map((word) => ` ${word}`).join("");
}
