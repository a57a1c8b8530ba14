import type { ApiFailure } from "../../../client/failure.ts";
import type { FaultCode } from "../../../core/faults/fault.ts";
import { t } from "../../../core/words/t.ts";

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

/** A step whose failure is told as that, whatever the server's reason. */
export type FailedStep = "update_failed" | "fetch_failed" | "delete_failed";

export type Cause = FailedStep | FaultCode | undefined;

export function causeOf({ code, faults }: ApiFailure, step?: FailedStep): Cause {
  return code === "account_disabled" ? "bank_user_blocked" : (step ?? faults[0]?.code);
}

/** What the shopper is told of a failure. */
export function linkError(cause: Cause, { operator, contact }: Names): LinkError {
  const catalogue: Partial<Record<NonNullable<Cause>, [message: string, canRetry: boolean]>> = {
    bank_user_exists: [
      t(
        "A user is already associated with this phone number. If you feel this is incorrect, please contact {contact}",
        { contact },
      ),
      false,
    ],
    bank_texts_off: [t("A bank can’t be linked here yet, because we can’t text you a code."), false],
    bank_account_linked: [t("This bank account has already been linked multiple times."), false],
    bank_user_blocked: [t("Your account has been disabled."), false],
    bank_account_not_checking: [t("Only a checking account can be linked."), true],
    bank_codes_exhausted: [t("There have been too many tries. Please wait 10 minutes."), false],
    delete_failed: [t("We were unable to remove that bank account."), false],
    update_failed: [t("There was an error updating your {operator} account.", { operator }), true],
    fetch_failed: [t("There was an error fetching your {operator} account.", { operator }), true],
  };
  const [message, canRetry] = (cause && catalogue[cause]) ?? [
    t("There was an error processing this request."),
    true,
  ];
  return { message, canRetry };
}
