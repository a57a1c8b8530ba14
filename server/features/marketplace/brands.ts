import type { Brand } from "../../../core/contract/marketplace.ts";
import { slugify } from "../../../core/rules/slug.ts";
import type { FacetCount } from "../menu/filters.ts";
import { comparable } from "../menu/product-key.ts";
import { alphabet } from "../menu/sorting.ts";
import { countStores, type Group, groupStock, type Stocked } from "./stock.ts";

export function brandsOn(stock: Stocked[]): Brand[] {
  return byBrand(stock).flatMap((group) => {
    const { brand } = group[0];
    if (!brand) return [];
    const product_count = countProducts(group);
    return { ...brand, slug: slugify(brand.name) || "brand", product_count, store_count: countStores(group) };
  });
}

/** Each brand once, however its stores spell it. A chosen one goes by the name that it was chosen by. */
export function brandFacet(stock: Stocked[], chosen: string[]): FacetCount[] {
  return byBrand(stock)
    .map((group) => ({
      value: nameAmong(chosen, group) ?? group[0].brand?.name ?? "",
      count: countProducts(group),
    }))
    .sort((a, b) => alphabet.compare(a.value, b.value));
}

/** The names, and every other that menus give those brands. */
export function everySpelling(names: string[], stock: Stocked[]): string[] {
  if (names.length === 0) return names;
  const brands = byBrand(stock).filter((group) => nameAmong(names, group));
  return [...names, ...brands.flatMap(spellingsOf)];
}

function byBrand(stock: Stocked[]): Group[] {
  return groupStock(stock, ({ brand }) => brand?.id);
}

function countProducts(stock: Stocked[]): number {
  return new Set(stock.map(({ key }) => key)).size;
}

function spellingsOf(brand: Group): string[] {
  return [
    ...new Set([brand[0].brand?.name ?? "", ...brand.map(({ listing }) => listing.product.brand ?? "")]),
  ];
}

function nameAmong(names: string[], brand: Group): string | undefined {
  const spellings = spellingsOf(brand).map(comparable);
  return names.find((name) => spellings.includes(comparable(name)));
}
