import type { ErrorBody } from "../../core/contract/errors.ts";
import { t } from "../../core/words/t.ts";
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
  if (!outage) return { code: "server_error", error: t("Server error has occurred") };
  if (outage === "cannot_write") noteFailedWrite(db);

  return {
    code: "database_unavailable",
    error:
      outage === "cannot_write"
        ? t("The shop cannot save anything right now. Please try again in a moment.")
        : t("The shop cannot reach its database right now. Please try again in a moment."),
  };
}
