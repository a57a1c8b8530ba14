import * as v from "valibot";
import { KINDS, type Kind } from "../../core/model/kinds.ts";
import { toCents } from "../../core/model/money.ts";
import { type Offer, type Product, ProductDetails } from "../../core/model/product.ts";
import { WEIGHTS } from "../../core/model/weights.ts";
import { slugify } from "../../core/rules/slug.ts";
import { APOTHECARY } from "./menu/apothecary.ts";
import { FLOWER } from "./menu/flower.ts";
import { GOODS } from "./menu/goods.ts";
import { KITCHEN } from "./menu/kitchen.ts";
import type { Item, Line, Lines } from "./menu/line.ts";
import { OILS } from "./menu/oils.ts";
import { AROMAS, EFFECTS, STRAINS, type StrainName } from "./menu/strains.ts";

const LINES: Lines = { ...FLOWER, ...OILS, ...KITCHEN, ...APOTHECARY, ...GOODS };

/** How many products at the head of each line rank as best sellers, so that a row opens with a mix of brands. */
const BEST_SELLERS_PER_LINE = 2;

/** The demo menu: the same products with the same ids on every call. */
export function demoProducts(): Product[] {
  const entries = KINDS.flatMap((kind) =>
    (LINES[kind] ?? []).flatMap((line) => line.items.map((item, place) => ({ kind, line, item, place }))),
  );
  const bestSellers = entries
    .filter(({ line, place }) => place < BEST_SELLERS_PER_LINE && line.items.length > 3)
    .sort((a, b) => a.place - b.place);
  return entries.map((entry, index) => {
    const product = expand(index + 1, entry.kind, entry.line, entry.item);
    return { ...product, best_seller_rank: bestSellers.indexOf(entry) + 1 || null };
  });
}

function expand(id: number, kind: Kind, line: Line, item: StrainName | Item): Product {
  const isStrain = typeof item === "string";
  const [title, category] = isStrain ? [item, STRAINS[item][0]] : item;
  const name = line.suffix ? `${title} ${line.suffix}` : title;
  const offers = offersOf(id, line);
  const isConsumed = kind !== "topical" && kind !== "grow";
  const effects = category && isConsumed ? EFFECTS[category].filter((_, index) => index !== id % 4) : [];
  const details = v.parse(ProductDetails, {
    name,
    kind,
    category,
    brand: line.brand,
    root_subtype: line.subtype,
    url_slug: slugify(`${line.brand} ${name}`),
    description: line.about,
    effects: effects.map(tag),
    ...(isStrain && strainDetails(id, item, line, offers)),
    ...line.details,
  });
  return { ...details, id, offers };
}

function offersOf(id: number, { prices }: Line): Offer[] {
  return WEIGHTS.flatMap((weight, tier) => {
    const dollars = prices[weight];
    if (dollars === undefined) return [];
    const stock = id % 17 === 0 ? 1 + ((id + tier) % 3) : 60 + ((id * 37 + tier * 11) % 90);
    return { weight, price: toCents(dollars), stock, max_cart_quantity: null };
  });
}

function strainDetails(id: number, strain: StrainName, line: Line, offers: Offer[]): Partial<ProductDetails> {
  const [, flowerThc, aroma, flowerCbd] = STRAINS[strain];
  const { flavors, terpenes, notes } = AROMAS[aroma];
  const described = {
    description: `${strain} has notes of ${notes}. ${line.about}`,
    flavors: flavors.map(tag),
    terpenes,
  };
  if (line.strength === 0) return described;

  // Each product is its own batch, up to 3% either side of the strain's usual figures.
  const strength = (line.strength ?? 1) * (0.97 + ((id * 5) % 7) / 100);
  const tested = (percent: number, digits: number): number => Number((percent * strength).toFixed(digits));
  const thc = tested(flowerThc, 1);
  const cbd = flowerCbd ? tested(flowerCbd, 1) : null;
  const compounds: [name: string, percent: number | null][] = [
    ["THC", thc],
    ["CBD", cbd],
    ...terpenes.map((name, rank): [string, number] => [name, tested((0.7 + (id % 5) / 15) / (rank + 1), 2)]),
  ];
  const lab_results = compounds.flatMap(([compound_name, value]) =>
    value ? { compound_name, value, unit: "%" } : [],
  );
  return {
    ...described,
    percent_thc: thc,
    percent_cbd: cbd,
    lab_results: offers.map(({ weight }) => ({ price_id: weight, lab_results })),
  };
}

function tag(title: string): ProductDetails["effects"][number] {
  return { id: slugify(title), title, value: slugify(title) };
}
