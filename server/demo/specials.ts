import * as v from "valibot";
import { Special } from "../../core/model/special.ts";

const SPECIALS: v.InferInput<typeof Special>[] = [
  {
    id: 1,
    title: "20% off Low Meadow flower",
    description: "Sun-grown flower, in every weight.",
    special_type: "product",
    discount_type: "percent",
    discount_percent: 20,
    rules: { includes: [{ brands: ["Low Meadow"], kinds: ["flower"] }] },
  },
  {
    id: 2,
    title: "$4 off Quince & Co. gummies",
    description: "Every flavor, while the batch lasts.",
    special_type: "product",
    discount_type: "dollar_amount",
    discount_dollar_amount: 400,
    rules: { includes: [{ brands: ["Quince & Co."], root_subtypes: ["Gummies"] }] },
  },
  {
    id: 3,
    title: "$30 full-gram Driftline cartridges",
    description: "Any Driftline strain in the one-gram size.",
    special_type: "product",
    discount_type: "target_price",
    discount_target_price: 3000,
    rules: { includes: [{ brands: ["Driftline"], root_subtypes: ["Cartridges"], weights: ["gram"] }] },
  },
  {
    id: 4,
    title: "15% off pre-roll packs",
    description: "Every multipack, from every brand.",
    special_type: "product",
    discount_type: "percent",
    discount_percent: 15,
    rules: { includes: [{ kinds: ["pre-roll"], root_subtypes: ["Packs"] }] },
  },
];

export function demoSpecials(): Special[] {
  return SPECIALS.map((special) => v.parse(Special, special));
}
