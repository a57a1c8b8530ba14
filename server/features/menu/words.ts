import type { Kind } from "../../../core/model/kinds.ts";
import type { Product } from "../../../core/model/product.ts";
import type { Store } from "../../../core/model/store.ts";

/** What shoppers call each kind. */
const KIND_WORDS: Partial<Record<Kind, string>> = {
  flower: "bud weed",
  "pre-roll": "joint",
  vape: "vaporizer",
  extract: "concentrate dab",
  gear: "accessory",
};

/** What a match in each field is worth. A kind is above a name, so that "vape" lists vapes before a vape battery. */
const WORTH = { kind: 14, name: 8, subtype: 6, brand: 5, nickname: 4, detail: 2 };

export interface Searchable {
  /** Each word that finds it, with the worth of the best field that holds the word. */
  words: Map<string, number>;
  nameWords: string[];
}

/** Lower-case words without accents or punctuation. */
export function wordsOf(text: string): string[] {
  const plain = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "");
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** "Pre-roll" is both two words and one. */
export function spellingsOf(text: string): string[] {
  return text.includes("-") ? [...wordsOf(text), ...wordsOf(text.replaceAll("-", ""))] : wordsOf(text);
}

export function searchable(product: Product, store: Store): Searchable {
  const { kind, category, effects, flavors, terpenes } = product;
  const fields: Record<keyof typeof WORTH, (string | null | undefined)[]> = {
    kind: [
      kind,
      store.custom_product_type_labels[kind],
      category,
      store.custom_lineage_labels[category ?? ""],
    ],
    name: [product.name],
    subtype: [product.root_subtype, product.brand_subtype],
    brand: [product.brand],
    nickname: [KIND_WORDS[kind]],
    detail: [product.amount, ...[...effects, ...flavors].map((tag) => tag.title), ...terpenes],
  };
  const words = new Map<string, number>();
  for (const [field, worth] of Object.entries(WORTH)) {
    for (const word of spellingsOf(fields[field as keyof typeof WORTH].join(" "))) {
      if (!words.has(word)) words.set(word, worth);
    }
  }
  return { words, nameWords: wordsOf(product.name) };
}
