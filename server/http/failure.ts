import type { ErrorBody } from "../../core/contract/errors.ts";
import { OUTAGE_CAUSES, outageOf } from "../db/outage.ts";
import type { Services } from "../services.ts";
import { noteFailedWrite } from "./health.ts";

/** Logs a failure and says what the caller may know of it. `route` is a pattern, since a real address may hold a secret. */
export function reportFailure({ db, log }: Services, route: string, error: Error): ErrorBody {
  const outage = outageOf(error);
  log.error(
    { route, cause: outage ? OUTAGE_CAUSES[outage] : undefined, stack: error.stack },
    "request failed",
  );
  if (!outage) return { code: "server_error", error: "Server error has occurred" };
  if (outage === "cannot_write") noteFailedWrite(db);
  const problem = outage === "cannot_write" ? "cannot save anything" : "cannot reach its database";
  return {
    code: "database_unavailable",
    error: `The shop ${problem} right now. Please try again in a moment.`,
  };
}
