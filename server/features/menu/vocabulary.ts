/** Numbered words, kept so that a search need not look at each. */
export class Vocabulary {
  readonly words: string[] = [];
  readonly #numbers = new Map<string, number>();
  /** All of them, each between spaces. */
  #text = " ";
  readonly #byInitial = new Map<string, string[]>();

  constructor(words: string[] = []) {
    for (const word of words) this.add(word);
  }

  add(word: string): number {
    const known = this.#numbers.get(word);
    if (known !== undefined) return known;
    this.#numbers.set(word, this.words.length);
    this.#text += `${word} `;
    this.#byInitial.get(word.charAt(0))?.push(word) ?? this.#byInitial.set(word.charAt(0), [word]);
    return this.words.push(word) - 1;
  }

  /** -1 for an unknown word. */
  numberOf(word: string): number {
    return this.#numbers.get(word) ?? -1;
  }

  withInitialOf(term: string): string[] {
    return this.#byInitial.get(term.charAt(0)) ?? [];
  }

  holding(part: string): string[] {
    const found: string[] = [];
    for (let at = this.#text.indexOf(part); at >= 0; ) {
      const end = this.#text.indexOf(" ", at);
      found.push(this.#text.slice(this.#text.lastIndexOf(" ", at) + 1, end));
      at = this.#text.indexOf(part, end);
    }
    return found;
  }
}
