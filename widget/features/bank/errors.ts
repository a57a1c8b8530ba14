export interface LinkError {
  message: string;
  canRetry: boolean;
}

export interface Names {
  /** Whose account the shopper has. */
  operator: string;
  /** Whom to write to. */
  contact: string;
}

export const UPDATE_FAILURE = "update failure";
export const FETCH_FAILURE = "user fetch failure";
export const DELETE_FAILURE = "unable to delete aeropay bank account";

/** What the shopper is told of a failure, by a phrase in its text. */
export function linkError(text: string, { operator, contact }: Names): LinkError {
  const catalogue: [phrase: string, message: string, canRetry: boolean][] = [
    [
      "user is already associated with this phone number",
      `A user is already associated with this phone number. If you feel this is incorrect, please contact ${contact}`,
      false,
    ],
    ["account already exists", "This bank account has already been linked multiple times.", false],
    [DELETE_FAILURE, "We were unable to remove that bank account.", false],
    ["account disabled", "Your account has been disabled.", false],
    ["only a checking account", "Only a checking account can be linked.", true],
    ["too many tries", "There have been too many tries. Please wait 10 minutes.", false],
    [UPDATE_FAILURE, `There was an error updating your ${operator} account.`, true],
    [FETCH_FAILURE, `There was an error fetching your ${operator} account.`, true],
  ];
  const [, message = "There was an error processing this request.", canRetry = true] =
    catalogue.find(([phrase]) => text.toLowerCase().includes(phrase)) ?? [];
  return { message, canRetry };
}
