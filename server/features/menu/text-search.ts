import { bitsWhere, type MenuIndex, type Scope } from "./menu-index.ts";
import { englishFor, readersWords } from "./readers-words.ts";
import type { Reading } from "./spelling.ts";
import { readAsTyped, readTerm } from "./spelling.ts";
import { plainText, type Term, termsIn } from "./terms.ts";
import { Vocabulary } from "./vocabulary.ts";
import { FILLER, namesWeight, TIER_WORTH, WORTH } from "./words.ts";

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
  const { filler } = readersWords();
  const telling = terms.filter(({ word }) => !FILLER.has(word) && !filler.has(word));
  return telling.length > 0 ? telling : terms;
}

/** What was typed, as read against the words of some menus that share a lexicon. */
export class TextQuery {
  /** The words as they were understood, when one was taken as misspelled. */
  readonly corrected: string | null;
  readonly #scopes: readonly Scope[];
  readonly #vocabulary: Vocabulary;
  readonly #required: Fits[];
  readonly #anyRequired: Set<number>;
  readonly #filler: Fits[];
  /** By row, for one menu after another. */
  readonly #best: Float64Array;
  readonly #total: Float64Array;
  readonly #mayBeNamed: Uint8Array;

  constructor(scopes: readonly Scope[], query: string) {
    this.#scopes = scopes;
    this.#vocabulary = scopes[0]?.index.lexicon.vocabulary ?? new Vocabulary();
    const rows = Math.max(0, ...scopes.map(({ index }) => index.size));
    [this.#best, this.#total] = [new Float64Array(rows), new Float64Array(rows)];
    this.#mayBeNamed = new Uint8Array(rows);
    const given = termsIn(query).slice(0, MAX_TERMS);
    const terms = given.flatMap((term) => this.#separated(term));
    const readings = new Map(withoutFiller(terms).map((term) => [term, this.#read(term.word)]));
    this.#required = [...readings.values()].map(({ fits }) => this.#numbered(fits));
    this.#anyRequired = new Set(this.#required.flatMap((fits) => [...fits.keys()]));
    // Filler may also be the start of a word that is still being typed.
    this.#filler = terms
      .filter((term) => !readings.has(term))
      .map(({ word }) => this.#numbered(readAsTyped(word, this.#vocabulary, this.#isHeld)));
    const understood = terms.map((term) => readings.get(term)?.correction ?? term.typed).join(" ");
    this.corrected = understood === given.map(({ typed }) => typed).join(" ") ? null : understood;
  }

  /** Visits the rows that hold every word. A higher score is better. */
  forEachMatch(scope: Scope, visit: (row: number, score: number) => void): void {
    const [best, total] = [this.#best, this.#total];
    let rows: number[] = [];
    const mayBeNamed = this.#mayBeNamed.fill(0, 0, scope.index.size);
    for (const [at, fits] of this.#required.entries()) {
      const holders = this.#fit(scope, fits);
      rows = at === 0 ? holders : rows.filter((row) => best[row]);
      if (rows.length === 0) return;
      for (const row of rows) total[row] = (at === 0 ? 0 : (total[row] as number)) + (best[row] as number);
    }
    for (const fits of this.#filler) {
      this.#fit(scope, fits);
      for (const row of rows) if (best[row]) (total[row] as number) += FILLER_WORTH;
    }
    for (const row of rows)
      visit(row, (total[row] as number) + (mayBeNamed[row] ? this.#nameBonus(scope.index, row) : 0));
  }

  /** A word of the shopper's language also finds its English, and is then no slip. */
  #read(word: string): Reading {
    const english = englishFor(word).filter(this.#isHeld);
    if (english.length === 0) return readTerm(word, this.#vocabulary, this.#isHeld);
    const fits = new Map([
      ...readAsTyped(word, this.#vocabulary, this.#isHeld),
      ...english.map((it) => [it, 1] as const),
    ]);
    return { fits };
  }

  #nameBonus({ lists }: MenuIndex, row: number): number {
    const { starts, items } = lists.nameWords;
    const start = starts[row] as number;
    const end = starts[row + 1] as number;
    const terms = this.#required;
    let covered = 0;
    let isPhrase = false;
    for (let at = start; at < end; at++) {
      if (!this.#anyRequired.has((items[at] as number) | 0)) continue;
      covered++;
      const mayStart = terms.length > 1 && at + terms.length <= end;
      isPhrase ||= mayStart && terms.every((fits, offset) => fits.has(items[at + offset] as number));
    }
    return covered && (COVERAGE_WORTH * covered) / (end - start) + (isPhrase ? PHRASE_WORTH : 0);
  }

  /** Returns the rows that one of the words finds, and leaves the best score of each in `#best`. */
  #fit(scope: Scope, fits: Fits): number[] {
    const best = this.#best.fill(0, 0, scope.index.size);
    const rows: number[] = [];
    for (const [word, fit] of fits) {
      scope.index.forEachHolder(word, (row, worth) => {
        if (worth === TIER_WORTH && !this.#sellsWeight(scope, row, word)) return;
        if (best[row] === 0) rows.push(row);
        if (worth >= WORTH.name) this.#mayBeNamed[row] = 1;
        best[row] = Math.max(best[row] as number, fit * worth);
      });
    }
    return rows;
  }

  #sellsWeight({ index, forSale }: Scope, row: number, word: number): boolean {
    const text = this.#vocabulary.words[word] ?? "";
    return (
      ((forSale[row] ?? 0) & bitsWhere(index.offersAt(row), ({ weight }) => namesWeight(text, weight))) !== 0
    );
  }

  readonly #isHeld = (word: string): boolean => {
    const number = this.#vocabulary.numberOf(word);
    return number >= 0 && this.#scopes.some(({ index }) => index.holds(number));
  };

  #numbered(fits: Reading["fits"]): Fits {
    return new Map([...fits].map(([word, fit]) => [this.#vocabulary.numberOf(word), fit]));
  }

  /** "Bluedream" as its two words, if no menu has such a word and some product holds both. */
  #separated(term: Term): Term[] {
    const { word } = term;
    if (this.#isHeld(word) || englishFor(word).length > 0 || !/^[a-z]{2,20}\d{0,4}$/.test(word))
      return [term];
    for (let at = 2; at < word.length; at++) {
      const parts = [word.slice(0, at), word.slice(at)];
      if (!parts.every(this.#isHeld)) continue;
      const [start, end] = parts.map((part): Fits => this.#numbered(new Map([[part, 1]]))) as [Fits, Fits];
      const holdsBoth = (scope: Scope): boolean => {
        const rows = this.#fit(scope, start);
        this.#fit(scope, end);
        return rows.some((row) => this.#best[row]);
      };
      if (!this.#scopes.some(holdsBoth)) continue;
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
