import uFuzzy from "@leeoniya/ufuzzy";
import { distance } from "fastest-levenshtein";
import type { Vocabulary } from "./vocabulary.ts";

// One slip after the first letter, in a word that may be half typed: a letter added, dropped, swapped or mistyped.
const fuzzy = new uFuzzy({ intraMode: 1, intraIns: 1, intraSub: 1, intraTrn: 1, intraDel: 1, interLft: 2 });

const TWO_SLIPS_FROM = 7;

export interface Reading {
  /** The menu's words that the term may mean, each with how well it fits, up to 1. */
  fits: Map<string, number>;
  /** The likeliest of them, when the term was taken as misspelled. */
  correction?: string | undefined;
}

/** Several menus may share a vocabulary, and only the words of those being searched count. */
type IsHeld = (word: string) => boolean;

/** The words that hold the term, or one of its forms. */
export function readAsTyped(term: string, vocabulary: Vocabulary, isHeld: IsHeld): Reading["fits"] {
  const fits = new Map<string, number>();
  const [forms, initials] = [formsOf(term), vocabulary.withInitialOf(term)];
  // "Berry" is part of "blueberry", but "50mg" is no part of "250mg".
  const mayBeInside = term.length >= 4 && !/^\d/.test(term);
  // Every form starts as the term does.
  for (const word of mayBeInside ? [...initials, ...vocabulary.holding(term)] : initials) {
    if (forms.has(word)) fits.set(word, 1);
    else if (word.startsWith(term)) fits.set(word, 0.5 + (0.4 * term.length) / word.length);
    else if (mayBeInside && word.includes(term)) fits.set(word, 0.4);
  }
  return new Map([...fits].filter(([word]) => isHeld(word)));
}

/** A term is taken as misspelled only when no word holds it as typed. */
export function readTerm(term: string, vocabulary: Vocabulary, isHeld: IsHeld = () => true): Reading {
  const fits = readAsTyped(term, vocabulary, isHeld);
  if (fits.size > 0 || !/^[a-z]{4,30}$/.test(term)) return { fits };

  const near = nearWords(term, vocabulary, isHeld).sort((a, b) => distance(term, a) - distance(term, b));
  for (const word of near) fits.set(word, 1 - distance(term, word) / Math.max(term.length, word.length));
  return { fits, correction: near[0] };
}

function nearWords(term: string, vocabulary: Vocabulary, isHeld: IsHeld): string[] {
  const initials = vocabulary.withInitialOf(term);
  const oneSlip = (fuzzy.filter(initials, term) ?? [])
    .flatMap((index) => initials[index] ?? [])
    .filter(isHeld);
  // In a short word a wrong first letter makes another word: "cake" is not "lake".
  if (oneSlip.length > 0 || term.length < 5) return oneSlip;
  const slips = term.length >= TWO_SLIPS_FROM ? 2 : 1;
  return vocabulary.words.filter(
    (word) => Math.abs(word.length - term.length) <= slips && distance(term, word) <= slips && isHeld(word),
  );
}

/** Endings that stand for each other: "gummy" and "gummies", "patch" and "patches", "relaxing" and "relaxed". */
const ENDINGS: [stem: RegExp, endings: string[]][] = [
  [/^(.{2,})(?:ys?|ies?)$/, ["y", "ie", "ies"]],
  [/^(.+(?:ch|sh|ss|x))(?:es)?$/, ["", "es"]],
  [/^(.{4,})ing$/, ["", "ed", "y"]],
  [/^(.{3,})s$/, [""]],
];

/** Not all are words. */
function formsOf(term: string): Set<string> {
  if (term.length < 3) return new Set([term]);
  const others = ENDINGS.flatMap(([pattern, endings]) => {
    const stem = pattern.exec(term)?.[1];
    return stem ? endings.map((ending) => stem + ending) : [];
  });
  return new Set([term, `${term}s`, ...others]);
}
