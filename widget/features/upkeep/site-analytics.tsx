import { useStore } from "@nanostores/react";
import { type ReactElement, useEffect, useState } from "react";
import { t } from "../../../core/words/t.ts";
import { isCrawler } from "../../state/age-gate.ts";
import { page } from "../../state/page.ts";
import { withoutSecrets } from "../../state/paths.ts";
import { routeText } from "../../state/route.ts";
import type { Consent } from "../../state/site-events.ts";
import { $consent, $isAddressWatched, $siteEvents } from "../../state/site-events.ts";
import { readStored, writeStored } from "../../state/storage.ts";
import { loadGoogleTag } from "./google-tag.ts";

const storageKey = (): string => `analytics-consent-${page().analyticsId}`;

function answer(consent: Consent): void {
  writeStored(storageKey(), consent);
  $consent.set(consent);
}

/** Nothing is fetched from Google before the shopper has agreed. */
function start(id: string): boolean {
  // A link from a mail has its key in the address, where a tag would read it.
  if (withoutSecrets(routeText()) !== routeText() || routeText().startsWith("/reset-password") || isCrawler())
    return false;
  $isAddressWatched.set(true);
  const { globalPrivacyControl } = navigator as { globalPrivacyControl?: boolean };
  $consent.set(readStored<Consent>(storageKey()) ?? (globalPrivacyControl ? "denied" : null));

  let send: ReturnType<typeof loadGoogleTag> | undefined;
  const deliver = (): void => {
    const [consent, events] = [$consent.get(), $siteEvents.get()];
    // A tag that has loaded cannot be stopped.
    if (consent === "denied" && send) location.reload();
    if (consent === "granted") send ??= loadGoogleTag(id);
    if (!consent || events.length === 0) return;
    $siteEvents.set([]);
    if (consent === "granted") for (const event of events) send?.(event);
  };
  $siteEvents.listen(deliver);
  $consent.subscribe(deliver);
  return true;
}

export function SiteAnalytics({ isHidden }: { isHidden: boolean }): ReactElement | null {
  const consent = useStore($consent);
  const [isOn, setOn] = useState(false);
  useEffect(() => setOn(start(page().analyticsId ?? "")), []);
  if (!isOn || isHidden || consent) return null;
  return (
    <section className="consent-bar floating" aria-label={t("Cookies")}>
      <p>
        {t("May {name} use Google’s cookies to learn how this site is used?", { name: page().branding.name })}
      </p>
      <button type="button" className="button" onClick={() => answer("denied")}>
        {t("Decline")}
      </button>
      <button type="button" className="button" onClick={() => answer("granted")}>
        {t("Allow")}
      </button>
    </section>
  );
}
