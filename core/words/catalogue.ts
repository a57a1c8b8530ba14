import type { CompiledMessage } from "icu-minify/format";

/** One language's words, with a store's own in place of some. */
export interface Catalogue {
  language: string;
  /** For numbers, dates and lists. */
  locale: string;
  /** By `idOf` their English. */
  messages: Record<string, CompiledMessage>;
  /** What asks the API for answers in these words. Empty for English with everything as the store wrote it. */
  query: string;
}

/** What staff read, and callers who name no language. */
export const AS_WRITTEN: Catalogue = { language: "en", locale: "en-US", messages: {}, query: "" };

let read = (): Catalogue => AS_WRITTEN;

/** A page has one catalogue at a time, and the server one for each request. */
export function readCatalogueFrom(source: () => Catalogue): void {
  read = source;
}

export function catalogue(): Catalogue {
  return read();
}

/** The address of one of our pages, in the reader's language. */
export function withLanguage(address: string): string {
  const { language, query } = catalogue();
  return query ? withQuery(address, `language=${language}`) : address;
}

export function withQuery(address: string, query: string): string {
  return query ? address.replace(/#|$/, `${/^[^#]*\?/.test(address) ? "&" : "?"}${query}$&`) : address;
}

/** FNV-1a. An id outlasts a build, so a page that is open during an upgrade never shows another message's words. */
export function idOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 1).toString(36);
}
