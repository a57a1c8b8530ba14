import uFuzzy from "@leeoniya/ufuzzy";

const MAX_TERMS = 8;

// One slip in a word: a letter added, dropped, swapped or mistyped.
const fuzzy = new uFuzzy({ intraMode: 1, intraIns: 1, intraSub: 1, intraTrn: 1, intraDel: 1 });

interface Searchable {
  searchName: string;
  searchText: string;
}

/** Lower-case words without accents or punctuation. */
function wordsOf(text: string): string[] {
  const plain = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "");
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** The words to search in, each after a space. "Pre-roll" is there both as two words and as one. */
export function searchText(text: string): string {
  const words = new Set([...wordsOf(text), ...wordsOf(text.replaceAll("-", ""))]);
  return [...words].map((word) => ` ${word}`).join("");
}

/** The entries that hold every word of the query, those with most of it in their name first. */
export function matchText<T extends Searchable>(entries: T[], query: string): T[] {
  if (query.trim() === "") return entries;
  const terms = wordsOf(query).slice(0, MAX_TERMS);
  if (terms.length === 0) return [];
  const holders = terms.map((term) => new Set(matchTerm(entries, term)));
  return entries
    .filter((entry) => holders.every((holder) => holder.has(entry)))
    .map((entry) => ({ entry, score: terms.filter((term) => entry.searchName.includes(` ${term}`)).length }))
    .sort((a, b) => b.score - a.score)
    .map(({ entry }) => entry);
}

/** A word is taken as misspelled only when nothing holds it as typed. */
function matchTerm<T extends Searchable>(entries: T[], term: string): T[] {
  const needle = term.length < 4 ? ` ${term}` : term;
  const exact = entries.filter((entry) => entry.searchText.includes(needle));
  if (exact.length > 0 || !/^[a-z]{4,30}$/.test(term)) return exact;
  const haystack = entries.map((entry) => entry.searchText);
  return (fuzzy.filter(haystack, term) ?? []).flatMap((index) => entries[index] ?? []);
}
