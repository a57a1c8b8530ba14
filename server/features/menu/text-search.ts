import { type Entry, isForSale, type MenuIndex } from "./menu-index.ts";
import type { Reading } from "./spelling.ts";
import { readAsTyped, readTerm } from "./spelling.ts";
import { plainText, type Term, termsIn } from "./terms.ts";
import { Vocabulary } from "./vocabulary.ts";
import { FILLER, namesWeight, TIER_WORTH } from "./words.ts";

const MAX_TERMS = 8;
/** For a name that holds the words side by side as typed, and for one that holds little else. */
const PHRASE_WORTH = 3;
const COVERAGE_WORTH = 4;
const FILLER_WORTH = 1;

/** The words that a term may mean, by their numbers, each with how well it fits. */
type Fits = Map<number, number>;

/** The terms that a product must hold: all but the filler, unless there is nothing else. */
export function requiredTerms(query: string): Term[] {
  return withoutFiller(termsIn(query).slice(0, MAX_TERMS));
}

function withoutFiller(terms: Term[]): Term[] {
  const telling = terms.filter(({ word }) => !FILLER.has(word));
  return telling.length > 0 ? telling : terms;
}

/** What was typed, as read against the words of some menus that share a lexicon. */
export class TextQuery {
  /** The words as they were understood, when one was taken as misspelled. */
  readonly corrected: string | null;
  readonly #indexes: readonly MenuIndex[];
  readonly #vocabulary: Vocabulary;
  readonly #required: Fits[];
  readonly #filler: Fits[];
  /** By row, for one menu after another. */
  readonly #best: Float64Array;

  constructor(indexes: readonly MenuIndex[], query: string) {
    this.#indexes = indexes;
    this.#vocabulary = indexes[0]?.lexicon.vocabulary ?? new Vocabulary();
    this.#best = new Float64Array(Math.max(0, ...indexes.map(({ entries }) => entries.length)));
    const given = termsIn(query).slice(0, MAX_TERMS);
    const terms = given.flatMap((term) => this.#separated(term));
    const readings = new Map(
      withoutFiller(terms).map((term) => [term, readTerm(term.word, this.#vocabulary, this.#isHeld)]),
    );
    this.#required = [...readings.values()].map(({ fits }) => this.#numbered(fits));
    // Filler may also be the start of a word that is still being typed.
    this.#filler = terms
      .filter((term) => !readings.has(term))
      .map(({ word }) => this.#numbered(readAsTyped(word, this.#vocabulary, this.#isHeld)));
    const understood = terms.map((term) => readings.get(term)?.correction ?? term.typed).join(" ");
    this.corrected = understood === given.map(({ typed }) => typed).join(" ") ? null : understood;
  }

  /** The rows that hold every word. A higher score is better. */
  matchesIn(index: MenuIndex): { row: number; score: number }[] {
    const [first = new Map(), ...others] = this.#required;
    const bestOf = (row: number): number => this.#best[row] as number;
    let matches = this.#fit(index, first).map((row) => ({ row, score: bestOf(row) }));
    for (const fits of others) {
      if (matches.length === 0) break;
      this.#fit(index, fits);
      matches = matches.filter(({ row }) => bestOf(row) > 0);
      for (const match of matches) match.score += bestOf(match.row);
    }
    for (const fits of this.#filler) {
      this.#fit(index, fits);
      for (const match of matches) if (bestOf(match.row) > 0) match.score += FILLER_WORTH;
    }
    return matches;
  }

  nameBonus({ nameWords: name }: Entry): number {
    const terms = this.#required;
    let covered = 0;
    for (const word of name) if (terms.some((fits) => fits.has(word))) covered++;
    if (covered === 0) return 0;
    const isPhrase =
      terms.length > 1 &&
      name.some((_, start) => terms.every((fits, offset) => fits.has(name[start + offset] ?? -1)));
    return (COVERAGE_WORTH * covered) / name.length + (isPhrase ? PHRASE_WORTH : 0);
  }

  /** Returns the rows that one of the words finds, and leaves the best score of each in `#best`. */
  #fit(index: MenuIndex, fits: Fits): number[] {
    const best = this.#best.fill(0, 0, index.entries.length);
    const rows: number[] = [];
    for (const [word, fit] of fits) {
      index.forEachHolder(word, (row, worth) => {
        if (worth === TIER_WORTH && !this.#sellsWeight(index.entries[row] as Entry, word)) return;
        if (best[row] === 0) rows.push(row);
        best[row] = Math.max(best[row] as number, fit * worth);
      });
    }
    return rows;
  }

  #sellsWeight({ offers }: Entry, word: number): boolean {
    return offers.some(
      (it) => isForSale(it) && namesWeight(this.#vocabulary.words[word] ?? "", it.offer.weight),
    );
  }

  readonly #isHeld = (word: string): boolean => {
    const number = this.#vocabulary.numberOf(word);
    return number >= 0 && this.#indexes.some((index) => index.holds(number));
  };

  #numbered(fits: Reading["fits"]): Fits {
    return new Map([...fits].map(([word, fit]) => [this.#vocabulary.numberOf(word), fit]));
  }

  /** "Bluedream" as its two words, if no menu has such a word and some product holds both. */
  #separated(term: Term): Term[] {
    const { word } = term;
    if (this.#isHeld(word) || !/^[a-z]{2,20}\d{0,4}$/.test(word)) return [term];
    for (let at = 2; at < word.length; at++) {
      const parts = [word.slice(0, at), word.slice(at)];
      if (!parts.every(this.#isHeld)) continue;
      const [start, end] = parts.map((part): Fits => this.#numbered(new Map([[part, 1]]))) as [Fits, Fits];
      const holdsBoth = (index: MenuIndex): boolean => {
        const rows = this.#fit(index, start);
        this.#fit(index, end);
        return rows.some((row) => this.#best[row]);
      };
      if (!this.#indexes.some(holdsBoth)) continue;
      if (readAsTyped(word, this.#vocabulary, this.#isHeld).size > 0) break;
      return parts.map((part) => ({ word: part, typed: part }));
    }
    return [term];
  }
}

/** The words of a text, each after a space, for a plain search by the start of a word. */
export function searchText(text: string): string {
  const words = plainText(`${text} ${text.replaceAll("-", "")}`).match(/[\p{L}\p{N}]+/gu);
  return [...new Set(words)].map((word) => ` ${word}`).join("");
}
