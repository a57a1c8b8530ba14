import { type ReactElement, useEffect } from "react";
import { t } from "../../../core/words/t.ts";
import { MESSAGES } from "../../copy/messages.ts";
import { tellHost } from "../../host/connection.ts";
import { EmptyState } from "../../ui/states.tsx";

export function LoadFailure({ onRetry }: { onRetry: () => void }): ReactElement {
  useEffect(() => tellHost("error", { code: "request_failed", message: MESSAGES.fetchFailed }), []);
  return (
    <EmptyState icon="alert" text={MESSAGES.fetchFailed} isAlert>
      <button type="button" className="button" onClick={onRetry}>
        {t("Try again")}
      </button>
    </EmptyState>
  );
}
