import { parsePostalCode, postalKey } from "../../../../core/rules/postal-codes.ts";

/** Codes as people paste them: between commas, spaces or lines. A Canadian district such as M5V counts. */
export function readZipcodes(text: string, country: "US" | "CA"): { codes: string[]; unread: string[] } {
  const words = text.replace(/\b([a-z]\d[a-z]) +(\d[a-z]\d)\b/gi, "$1$2").match(/[^\s,;]+/g) ?? [];
  const read = (word: string): string | null =>
    country === "CA" && /^[a-z]\d[a-z]$/i.test(word) ? postalKey(word) : parsePostalCode(word, country);
  return {
    codes: [...new Set(words.flatMap((word) => read(word) ?? []))],
    unread: words.filter((word) => !read(word)),
  };
}
