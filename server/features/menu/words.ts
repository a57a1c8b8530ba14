import type { Kind } from "../../../core/model/kinds.ts";
import type { Product } from "../../../core/model/product.ts";
import type { Store } from "../../../core/model/store.ts";
import { WEIGHT_TIERS, WEIGHTS, type Weight } from "../../../core/model/weights.ts";
import { termsIn } from "./terms.ts";

/** Other names for a whole kind, which count as much as its own. */
const KIND_NAMES: Partial<Record<Kind, string>> = { flower: "bud", "pre-roll": "joint pre-rolled" };

/** What shoppers loosely call each kind. */
const KIND_WORDS: Partial<Record<Kind, string>> = {
  flower: "weed",
  vape: "vaporizer pen",
  extract: "concentrate dab wax",
  tincture: "oil",
  gear: "accessory",
};

/** What else shoppers type for a word of the menu. */
const OTHER_NAMES = new Map(
  Object.entries({
    "0.5g": ["half"],
    "1g": ["gram"],
    "3.5g": ["eighth", "8th"],
    "7g": ["quarter"],
    "14g": ["half"],
    "28g": ["ounce", "oz", "zip"],
    eighth: ["3.5g"],
  }),
);
for (const same of [
  ["cart", "cartridge"],
  ["drink", "beverage"],
  ["badder", "budder"],
  ["shirt", "tee", "tshirt"],
]) {
  for (const word of same) OTHER_NAMES.set(word, same).set(`${word}s`, same);
}

/** Words that a sentence needs and a product need not hold: "gummies for sleep", "cookies and cream". */
export const FILLER: ReadonlySet<string> = new Set(
  "a an and by for in n of on the to with strain strains product products cannabis marijuana weed thc".split(
    " ",
  ),
);

/** What a match in each field is worth. A kind is above a name, so that "vape" lists vapes before a vape battery. */
export const WORTH = { kind: 14, name: 8, subtype: 6, brand: 5, nickname: 4, detail: 2 };

/** For a weight that the product is sold in. No field has the same, so a search can tell one that has sold out. */
export const TIER_WORTH = 3;

const TIER_WORDS = new Map(
  WEIGHTS.map((weight) => [weight, weight === "each" ? [] : wordsThatFind(`${WEIGHT_TIERS[weight].grams}g`)]),
);

export interface Searchable {
  /** Each word that finds it, with the worth of the best field that holds the word. */
  words: Map<string, number>;
  /** Without filler. */
  nameWords: string[];
}

function wordsThatFind(text: string): string[] {
  // "Pre-roll" is both two words and one.
  const spellings = text.includes("-") ? `${text} ${text.replace(/(?<!\d)-|-(?!\d)/g, "")}` : text;
  const words: string[] = [];
  for (const { word, typed } of termsIn(spellings)) {
    words.push(word, ...(OTHER_NAMES.get(word) ?? []));
    if (/\dpk$/.test(word)) words.push("pack");
    // The parts of "GG4", and the letters of "Half Ounce".
    if (/^[a-z]+\d+$/.test(word)) words.push(...word.split(/(?<=[a-z])(?=\d)/));
    else if (word !== typed) words.push(...(typed.match(/[a-z]{4,}/g) ?? []));
  }
  return words;
}

/** "Ounce" and "1 oz" name one weight, and "half" names two. */
export function weightsNamed(text: string): Weight[] {
  const words = termsIn(text).map(({ word }) => word);
  return WEIGHTS.filter((weight) => TIER_WORDS.get(weight)?.some((word) => words.includes(word)));
}

export function searchable(product: Product, store: Store, isReduced: boolean): Searchable {
  const { kind, category, effects, flavors, terpenes, dosage } = product;
  const fields: Record<keyof typeof WORTH, (string | null | undefined)[]> = {
    kind: [
      kind,
      KIND_NAMES[kind],
      store.custom_product_type_labels[kind],
      category,
      store.custom_lineage_labels[category ?? ""],
    ],
    name: [product.name, ...Object.values(product.translations ?? {}).map(({ name }) => name)],
    subtype: [product.root_subtype, product.brand_subtype],
    brand: [product.brand],
    nickname: [KIND_WORDS[kind], isReduced ? "sale special deal" : null],
    detail: [
      product.amount,
      dosage ? `${dosage}mg` : null,
      // The dose of one piece is seldom anywhere else.
      ...(product.description?.match(/\b\d{1,4}(\.\d+)? ?mg\b/gi) ?? []),
      ...[...effects, ...flavors].map((tag) => tag.title),
      ...terpenes,
    ],
  };
  const words = new Map<string, number>();
  const add = (found: string[], worth: number): void => {
    for (const word of found) if (worth > (words.get(word) ?? 0)) words.set(word, worth);
  };
  for (const [field, worth] of Object.entries(WORTH)) {
    add(wordsThatFind(fields[field as keyof typeof WORTH].join(";")), worth);
  }
  for (const { weight } of product.offers) add(TIER_WORDS.get(weight) ?? [], TIER_WORTH);
  const nameWords = termsIn(product.name).flatMap(({ word }) => (FILLER.has(word) ? [] : word));
  return { words, nameWords };
}

export function namesWeight(word: string, weight: Weight): boolean {
  return TIER_WORDS.get(weight)?.includes(word) ?? false;
}
