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

/** The first is the default. */
export function offeredSorts(operator: { recommended_sort: boolean }): readonly [Sort, ...Sort[]] {
  const [, ...others] = SORTS;
  return operator.recommended_sort ? SORTS : others;
}
