const INITIALISMS = /^(THC[AV]?|CB[DGN]A?|BOGO|RSO|AIO|VIP|OG|ID)$/;

/** Shops often write a special's title in capitals, with rows of marks. This keeps the words and lowers the voice. */
export function calmTitle(title: string): string {
  const count = (letters: RegExp): number => title.match(letters)?.length ?? 0;
  const plain = title.replace(/([!*])\1+/g, (_, mark) => (mark === "!" ? mark : "")).trim();
  if (count(/\p{Lu}/gu) <= count(/\p{Ll}/gu)) return plain;
  return plain.replace(/(\d?)(\p{L}[\p{L}'’]*)/gu, (whole, digit: string, word: string) => {
    if (INITIALISMS.test(word) || word !== word.toUpperCase()) return whole;
    return digit ? whole.toLowerCase() : word.charAt(0) + word.slice(1).toLowerCase();
  });
}
