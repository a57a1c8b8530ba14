/** Sentences that more than one screen shows. */
export const MESSAGES = {
  fetchFailed: "Error fetching your request, please refresh.",
  shoppingDisabled: "Shopping disabled",
} as const;

export function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
