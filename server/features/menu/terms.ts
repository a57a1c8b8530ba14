/** Text as the words that a search compares. A size is one word, however it is written. */

export interface Term {
  /** "3.5g" for "1/8 oz". */
  word: string;
  typed: string;
}

/** An ounce on a menu is 28 g. */
const OUNCE_GRAMS = 28;

const AMOUNT_WORDS: Record<string, number> = { half: 1 / 2, quarter: 1 / 4, eighth: 1 / 8 };

/** Each unit, and the ways to write it. */
const UNITS = Object.entries({
  mg: "mg|milligrams?",
  g: "g|gr|grams?",
  ml: "ml",
  floz: "fl\\.? ?oz",
  oz: "oz|ounces?",
  pk: "pk|packs?|ct|count",
});

const NUMBER = String.raw`\d+\.\d+|(?<!\p{L})\.\d+`;
const AMOUNT = String.raw`\d+/[1-9]\d*(?:th)?|${NUMBER}|\d+|half|quarter|eighth`;
const UNIT = UNITS.map(([unit, spellings]) => `(?<${unit}>${spellings})`).join("|");
const END = String.raw`(?![\p{L}\p{N}])`;
const TERM = new RegExp(
  [
    `(?<amount>${AMOUNT})(?: of)?(?: an?)?[ -]?(?:${UNIT})${END}`,
    // A size of rolling paper, and no weight.
    "1 1/[24](?! ?(?:oz|ounce))",
    `(?<fraction>1/[248])(?:th)?${END}`,
    `(?<number>${NUMBER})`,
    // A ratio, such as 1:1.
    String.raw`\d+(?::\d+)+`,
    String.raw`[\p{L}\p{N}]+`,
  ].join("|"),
  "gu",
);

/** Lower case, without accents or apostrophes. */
export function plainText(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "");
}

export function termsIn(text: string): Term[] {
  const plain = plainText(text.replace(/(?<=\d)(?=[¼½])/g, " "))
    .replace(/\s+/g, " ")
    // What "⅛" decomposes to.
    .replaceAll("⁄", "/")
    .replace(/(?<=\d),(?=\d{3}(?!\d))/g, "")
    .replace(/(?<=\d),(?=\d)/g, ".");
  return [...plain.matchAll(TERM)].map(({ 0: typed, groups = {} }) => ({
    word: wordOf(groups) ?? typed,
    typed,
  }));
}

function wordOf(parts: Record<string, string | undefined>): string | undefined {
  const { amount, fraction, number } = parts;
  if (number) return `${Number(number)}`;
  // A bare half may be of a gram or of an ounce.
  if (fraction) return fraction === "1/2" ? "half" : `${amountIn(fraction) * OUNCE_GRAMS}g`;
  if (!amount) return undefined;
  const unit = UNITS.find(([name]) => parts[name])?.[0];
  return unit === "oz"
    ? `${Number((amountIn(amount) * OUNCE_GRAMS).toFixed(2))}g`
    : `${amountIn(amount)}${unit}`;
}

function amountIn(amount: string): number {
  const [over = "", under = "1"] = amount.split("/");
  return AMOUNT_WORDS[amount] ?? Number(over) / Number.parseInt(under, 10);
}
