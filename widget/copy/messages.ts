/** Sentences that more than one screen shows. */
export const MESSAGES = {
  fetchFailed: "Error fetching your request, please refresh.",
  shoppingDisabled: "Shopping disabled",
} as const;

export function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** The formatter is made when needed: a page's first one loads locale data, which would hold up the bag. */
export function listOf(items: string[]): string {
  return new Intl.ListFormat("en-US").format(items);
}

/** The server's own words for a refusal, and ours when it gave none. */
export function failureText({ code, message }: { code: string; message: string }): string {
  return code === "unreachable" || code === "server_error"
    ? "Something went wrong, please try again."
    : message;
}
