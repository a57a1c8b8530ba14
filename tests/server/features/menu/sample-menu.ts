import { aProduct, aSpecial, percentOff } from "../../../support/builders.ts";

/** Six products for sale, of which 3 and 5 are at half price; 7 is sold out and 8 is hidden. */
export const SAMPLE_MENU = {
  products: [
    {
      name: "Blue Harbor",
      kind: "flower",
      brand: "Fern",
      category: "indica",
      percent_thc: 24,
      aggregate_rating: 3.5,
      review_count: 5,
      terpenes: ["Myrcene"],
      offers: { gram: 1200, eighth_ounce: 3500, ounce: { price: 18_000, stock: 0 } },
    },
    {
      name: "Lemon-OG",
      kind: "flower",
      brand: "FERN",
      category: "sativa",
      percent_thc: 18,
      review_count: 9,
      offers: { eighth_ounce: 2500, ounce: 15_000 },
    },
    { name: "Piña Gummies", brand: "Quill", root_subtype: "Gummies", amount: "100mg", price: 1800 },
    {
      name: "amber Mints",
      brand: "Blue Door",
      aggregate_rating: 4.8,
      review_count: 5,
      price: 1400,
      best_seller_rank: 1,
    },
    { name: "Harbor Cake", kind: "vape", brand: "Quill", category: "indica", percent_thc: 81, price: 6000 },
    { name: "Baker’s Lake", kind: "pre-roll", price: 800 },
    { name: "Blue Gone", kind: "tincture", brand: "Gone", stock: 0 },
    { name: "Blue Secret", kind: "topical", brand: "Secret", visible: false },
  ].map((details, index) => aProduct({ id: index + 1, ...details })),
  specials: [aSpecial({ ...percentOff(50), on: { brands: ["Quill"] } })],
};
