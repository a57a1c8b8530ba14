import { ApiFailure } from "../../../client/failure.ts";
import type { ErrorBody } from "../../../core/contract/errors.ts";
import { FAULT_CODES, wordingOf } from "../../../core/faults/fault-words.ts";
import { capitalized } from "../../../core/words/formats.ts";

const UNREACHABLE = "The server cannot be reached. Check the connection and try again.";

/** Its message is fit to show, and its `validations` go by paths in the request, such as `store.working_hours.0.day`. */
export function failureOf(body: Partial<ErrorBody>, status = 0): ApiFailure {
  return new ApiFailure({ error: UNREACHABLE, ...body, ...forItsField(body) }, status);
}

function forItsField({ faults = [] }: Partial<ErrorBody>): Partial<ErrorBody> {
  // A newer server may know faults that this build has no words for.
  const fault = faults.find(({ code }) => FAULT_CODES.includes(code));
  if (!fault) return {};
  const { beside, alone } = wordingOf(fault);
  if (!beside) return {};
  return {
    error: alone ? beside : `${nameOf(fault.path || "request")}: ${beside}`,
    validations: { [fault.path]: beside },
  };
}

/** `store.store_taxes.0.rate` as "Store taxes 1, rate". The first part only wraps the request. */
function nameOf(path: string): string {
  return capitalized(
    path
      .replace(/^\w+\.(?=\D)/, "")
      .replace(/\.(\d+)\b/g, (_, index) => ` ${Number(index) + 1}`)
      .replaceAll(".", ", ")
      .replaceAll("_", " "),
  );
}
