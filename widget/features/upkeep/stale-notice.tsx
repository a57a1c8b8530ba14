import type { ReactElement } from "react";
import { t } from "../../../core/words/t.ts";
import { profile } from "../../state/page.ts";

/** Shown once the server has refused this page's version and the page has not reloaded itself. */
export function StaleNotice(): ReactElement {
  const { hostBridge, isShared } = profile();
  const next = isShared ? t("Reload to start again.") : t("Reload the page to continue. Your bag is saved.");
  return (
    <div className="toast floating stale-notice" role="alert">
      <p>
        {t("This menu has been updated.")} {next}
      </p>
      {hostBridge !== "page" && (
        <button type="button" className="button primary" onClick={() => location.reload()}>
          {t("Reload")}
        </button>
      )}
    </div>
  );
}
