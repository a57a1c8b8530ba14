import { t } from "../../../core/words/t.ts";
import { ApiError } from "../../api-error.ts";
import type { Db } from "../../db/tables.ts";
import { loadOperatorSettings } from "./queries.ts";

export async function refuseDuringMaintenance(db: Db): Promise<void> {
  const { maintenance, maintenance_text } = await loadOperatorSettings(db);
  if (maintenance)
    throw new ApiError(
      "maintenance",
      maintenance_text || t("We’re down for maintenance. Please try again shortly."),
    );
}
