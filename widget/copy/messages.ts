import { messages, t } from "../../core/words/t.ts";

/** Sentences that more than one screen shows. */
export const MESSAGES = messages({
  fetchFailed: "Error fetching your request, please refresh.",
  shoppingDisabled: "Shopping disabled",
});

/** The server's own words for a refusal, and ours when it gave none. */
export function failureText({ code, message }: { code: string; message: string }): string {
  return code === "unreachable" || code === "server_error"
    ? t("Something went wrong, please try again.")
    : message;
}
