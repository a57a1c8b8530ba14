export const SORTS = [
  "recommended",
  "name",
  "price_asc",
  "price_desc",
  "thc_asc",
  "thc_desc",
  "rating",
] as const;

export type Sort = (typeof SORTS)[number];
