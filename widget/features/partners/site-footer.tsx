import type { ReactElement } from "react";
import { withLanguage } from "../../../core/words/catalogue.ts";
import { t, translated } from "../../../core/words/t.ts";
import { addressLine } from "../../copy/labels.ts";
import { page } from "../../state/page.ts";
import { $consent } from "../../state/site-events.ts";
import { usePartnerTerms } from "../account/partner-terms.ts";

/** Ends a page that stands alone. */
export function SiteFooter(): ReactElement {
  const { store, branding } = page();
  const home = branding.home_url ? [{ label: t("Main site"), url: branding.home_url }] : [];
  const links = [...home, ...branding.links, ...usePartnerTerms().links];
  return (
    <footer className="site-footer">
      <div>
        <address>
          <strong>{store?.name ?? branding.name}</strong>
          {store && <span>{addressLine(store)}</span>}
          {store?.phone && <a href={`tel:${store.phone.replace(/[^\d+]/g, "")}`}>{store.phone}</a>}
        </address>
        {links.length > 0 && (
          <nav aria-label={branding.name}>
            {links.map(({ label, url }) => (
              <a key={label + url} href={url.startsWith("/") ? withLanguage(url) : url}>
                {translated(label)}
              </a>
            ))}
          </nav>
        )}
        {page().analyticsId && (
          <button type="button" className="text-link" onClick={() => $consent.set(null)}>
            {t("Cookie choices")}
          </button>
        )}
      </div>
    </footer>
  );
}
