import type { Brand } from "../../../core/contract/marketplace.ts";
import { slugify } from "../../../core/rules/slug.ts";
import type { FacetCount } from "../menu/filters.ts";
import { comparable } from "../menu/product-key.ts";
import { alphabet } from "../menu/sorting.ts";
import { countStores, groupStock, type Stocked } from "./stock.ts";

export function brandsOn(stock: Stocked[]): Brand[] {
  return groupStock(stock, ({ brand }) => brand?.id).flatMap((group) => {
    const { brand } = group[0];
    if (!brand) return [];
    const product_count = new Set(group.map(({ key }) => key)).size;
    return { ...brand, slug: slugify(brand.name) || "brand", product_count, store_count: countStores(group) };
  });
}

/** Each brand once, under its own name, however its stores spell it. */
export function brandFacet(stock: Stocked[]): FacetCount[] {
  return brandsOn(stock)
    .map(({ name, product_count }) => ({ value: name, count: product_count }))
    .sort((a, b) => alphabet.compare(a.value, b.value));
}

/** The names, and every other that menus give those brands. */
export function everySpelling(names: string[], stock: Stocked[]): string[] {
  if (names.length === 0) return names;
  const asked = new Set(names.map(comparable));
  const spellings = groupStock(stock, ({ brand }) => brand?.id).flatMap((group) => {
    const known = [
      ...new Set(group.flatMap(({ listing, brand }) => [listing.product.brand ?? "", brand?.name ?? ""])),
    ];
    return known.some((name) => asked.has(comparable(name))) ? known : [];
  });
  return [...names, ...spellings];
}
