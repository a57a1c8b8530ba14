/** The languages of a page. */
export interface PageLanguages {
  /** Those that its stores offer. The first is the default. */
  offered: string[];
  /** Of every language that the server has, each in itself. */
  names: Record<string, string>;
  /** The store whose own wording it uses. */
  wordingOf: number | null;
}

export interface LanguageWish {
  /** The host's option or the shopper's choice, which holds even where the store does not offer it. */
  language?: string | null | undefined;
  /** That of the page around the menu. */
  hostLanguage?: string | null | undefined;
}

/** "fr" for "fr-CA" or "fr_CA". */
export function baseLanguage(tag: string | null | undefined): string {
  return tag?.toLowerCase().split(/[-_]/)[0] ?? "";
}

export function chooseLanguage({ offered, names }: PageLanguages, wish: LanguageWish): string {
  const [asked, around] = [baseLanguage(wish.language), baseLanguage(wish.hostLanguage)];
  if (Object.hasOwn(names, asked)) return asked;
  return offered.includes(around) ? around : (offered[0] ?? "en");
}

/** Names a catalogue to the server. */
export function catalogueQuery(language: string, wordingOf: number | null): string {
  return `language=${language}${wordingOf ? `&wording=${wordingOf}` : ""}`;
}

export const CATALOGUE_PATH = "/assets/messages.json";
