import { KINDS } from "../model/kinds.ts";
import { messages } from "../words/t.ts";
import { slugify } from "./slug.ts";

/** The rows that the server fills by itself, with their usual titles. */
export const COMPUTED_ROWS = messages({ best_selling: "Best sellers", magic_row: "Recommended" });

interface Arrangement {
  collections: readonly { title: string }[];
  custom_product_type_ranking: readonly string[];
}

/** What names each collection in an address and in the ranking. It is never a kind's name, nor used twice. */
export function collectionKeys(collections: Arrangement["collections"]): string[] {
  const taken = new Set<string>(["sale", ...KINDS]);
  return collections.map(({ title }) => {
    const slug = slugify(title).slice(0, 80) || "collection";
    let key = slug;
    for (let copy = 2; taken.has(key); copy++) key = `${slug}-${copy}`;
    taken.add(key);
    return key;
  });
}

/** Every row's key: those that the store ranked, then the rest. */
export function rowOrder({ collections, custom_product_type_ranking: ranking }: Arrangement): string[] {
  const usual = ["best_selling", "sale", ...collectionKeys(collections), "magic_row", ...KINDS];
  return [...new Set([...ranking.filter((key) => usual.includes(key)), ...usual])];
}
