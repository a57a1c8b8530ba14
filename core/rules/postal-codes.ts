/** A postal code without case, spaces or the four digits that extend a US zip code. */
export function postalKey(text: string): string {
  const code = text.toUpperCase().replace(/[\s-]/g, "");
  return /^\d{9}$/.test(code) ? code.slice(0, 5) : code;
}

/** "80202" or "M5V 2T6"; null when the text is no postal code of that country. */
export function parsePostalCode(text: string, country: "US" | "CA"): string | null {
  const code = postalKey(text);
  if (country === "US") return /^\d{5}$/.test(code) ? code : null;
  return /^[A-Z]\d[A-Z]\d[A-Z]\d$/.test(code) ? `${code.slice(0, 3)} ${code.slice(3)}` : null;
}
