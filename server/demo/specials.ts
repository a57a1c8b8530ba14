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
  {
    id: 5,
    title: "Buy 2 Matchbook singles, get 1 free",
    description: "Mix any strains. The cheapest of the three is on us.",
    special_type: "bundle",
    discount_type: "percent",
    discount_percent: 100,
    rules: { includes: [{ brands: ["Matchbook"], root_subtypes: ["Singles"] }] },
    conditions: { bundle: { independent: { threshold_number_of_items_in_cart: 2 } } },
  },
  {
    id: 6,
    title: "Half-price battery with a Halfmoon pod",
    description: "One for each order.",
    special_type: "bundle",
    discount_type: "percent",
    discount_percent: 50,
    rules: { includes: [{ brands: ["Halfmoon"] }] },
    conditions: {
      bundle: {
        independent: { rules: { includes: [{ root_subtypes: ["Pods"] }] } },
        dependent: { rules: { includes: [{ root_subtypes: ["Batteries"] }] } },
        max_applications_per_cart: 1,
      },
    },
  },
  {
    id: 7,
    title: "Tall Glass drinks: 4 save 15%, 8 save 25%",
    description: "Mix any flavors.",
    special_type: "bulk_pricing",
    discount_type: "percent",
    rules: { includes: [{ brands: ["Tall Glass"] }] },
    conditions: {
      bulk_pricing: {
        tiers: [
          { minimum_count: 4, discount_percent: 15 },
          { minimum_count: 8, discount_percent: 25 },
        ],
      },
    },
  },
  {
    id: 8,
    title: "Spend $80 on extracts, save $10",
    description: "Spend $150 on them and save $25.",
    special_type: "spending_threshold",
    discount_type: "dollar_amount",
    rules: { includes: [{ kinds: ["extract"] }] },
    conditions: {
      spending_threshold: {
        tiers: [
          { minimum_spend: 8000, discount_dollar_amount: 1000 },
          { minimum_spend: 15_000, discount_dollar_amount: 2500 },
        ],
      },
    },
  },
  {
    id: 9,
    title: "$30 off orders of $300",
    description: "Comes off whatever is not already on special.",
    special_type: "cart_total",
    discount_type: "dollar_amount",
    discount_dollar_amount: 3000,
    conditions: { cart_total: { threshold: 30_000 } },
  },
  {
    id: 10,
    title: "Veterans save 10%",
    terms: "Show proof of service at hand-over.",
    special_type: "qualified_group",
    discount_type: "percent",
    discount_percent: 10,
    conditions: { qualified_group: { type: "veteran" } },
  },
  {
    id: 11,
    title: "10% off with WELCOME10",
    description: "Comes off whatever is not already on special.",
    special_type: "cart_total",
    discount_type: "percent",
    discount_percent: 10,
    promo_code: "WELCOME10",
  },
  {
    id: 12,
    title: "Seniors save 15%",
    terms: "For ages 65 and up. Show your ID at hand-over.",
    special_type: "qualified_group",
    discount_type: "percent",
    discount_percent: 15,
    conditions: { qualified_group: { type: "senior", required_age: 65 } },
  },
];

export function demoSpecials(): Special[] {
  return SPECIALS.map((special) => v.parse(Special, special));
}
