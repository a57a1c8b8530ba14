import { type ReactElement, useLayoutEffect, useState } from "react";
import { t } from "../../../core/words/t.ts";
import { page } from "../../state/page.ts";
import { readStored, writeStored } from "../../state/storage.ts";
import { Icon } from "../../ui/icon.tsx";

const KEY = "dismissed-promotion";

/** The operator's banner. It stays dismissed until the link changes. */
export function AppPromotion({ url }: { url: string }): ReactElement | null {
  const { name, app_promotion_text } = page().operator;
  const [isDismissed, setDismissed] = useState(false);
  useLayoutEffect(() => setDismissed(readStored(KEY) === url), [url]);
  if (isDismissed) return null;
  const dismiss = (): void => {
    writeStored(KEY, url);
    setDismissed(true);
  };
  return (
    <aside className="app-promotion" aria-label={t("{name} app", { name })}>
      <a href={url} target="_blank" rel="noreferrer">
        {app_promotion_text || t("Get the {name} app", { name })}
        <Icon name="forward" />
      </a>
      <button type="button" className="icon-button" aria-label={t("Dismiss")} onClick={dismiss}>
        <Icon name="close" />
      </button>
    </aside>
  );
}
