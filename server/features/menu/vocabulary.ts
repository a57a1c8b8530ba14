/** A menu's words, kept so that a search need not look at each. */
export class Vocabulary {
  readonly words: string[];
  /** All of them, each between spaces. */
  readonly #text: string;
  readonly #byInitial = new Map<string, string[]>();

  constructor(words: string[]) {
    this.words = words;
    this.#text = ` ${words.join(" ")} `;
    for (const word of words) {
      this.#byInitial.get(word.charAt(0))?.push(word) ?? this.#byInitial.set(word.charAt(0), [word]);
    }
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
