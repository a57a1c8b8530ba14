import { type Fault, fault } from "../../../core/faults/fault.ts";
import { t } from "../../../core/words/t.ts";
import { ApiError } from "../../api-error.ts";
import { BankRefusal, type RefusalReason } from "../../providers/bank/provider.ts";
import type { Services } from "../../services.ts";
import { refuseDetails } from "../accounts/details.ts";

const FAULTS: Partial<Record<RefusalReason, Fault>> = {
  user_exists: fault("bank_user_exists"),
  user_blocked: fault("bank_user_blocked"),
  already_linked: fault("bank_account_linked"),
  not_checking: fault("bank_account_not_checking"),
};

export function refuseLink(reason: RefusalReason): never {
  if (reason === "bad_phone")
    refuseDetails({ phone: t("Please use a mobile number that is not prepaid or VoIP.") });
  if (reason === "bad_name")
    refuseDetails({ last_name: t("Please write your name without digits or symbols.") });
  if (reason === "wrong_code")
    throw new ApiError("code_invalid", t("That code is not right. Please try again."));
  if (reason === "too_many_codes") throw new ApiError("rate_limited", fault("bank_codes_exhausted"));
  throw new ApiError("bank_refused", FAULTS[reason] ?? t("The bank provider refused this request."));
}

/** Gives a failed call of the linking flow our own words. The provider's go only to the log. */
export function askBank<T>({ log }: Services, call: Promise<T>): Promise<T> {
  return call.catch((error: Error) => {
    log.warn({ reason: error instanceof BankRefusal ? error.code : error.message }, "bank call failed");
    if (error instanceof BankRefusal) refuseLink(error.reason);
    throw new ApiError("bank_unavailable", t("The bank provider did not answer. Please try again."));
  });
}
