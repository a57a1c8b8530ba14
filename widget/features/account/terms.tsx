import type { ReactElement, ReactNode } from "react";
import { withLanguage } from "../../../core/words/catalogue.ts";
import { t } from "../../../core/words/t.ts";
import { serverUrl } from "../../api/request.ts";
import { rich } from "../../copy/rich.ts";
import { page } from "../../state/page.ts";
import { usePartnerTerms } from "./partner-terms.ts";

/** In a tab of its own, so that the half-filled form stays. */
function link(label: ReactNode, url: string): ReactElement {
  return (
    <a href={url} target="_blank" rel="noreferrer">
      {label}
    </a>
  );
}

/** The operator's terms, and those of a partner whose store this is. */
export function Terms(): ReactElement {
  const partner = usePartnerTerms();
  const { prefix, serverBase } = page();
  // A partner's own path is in the prefix already.
  const base = serverBase.startsWith("/") ? prefix : serverUrl(`${prefix}/`).slice(0, -1);
  return (
    <p className="account-terms">
      {rich(
        "By continuing, I agree to the <terms>Terms of Service</terms> and <privacy>Privacy Policy</privacy>",
        {
          terms: (text) => link(text, withLanguage(`${base}/terms`)),
          privacy: (text) => link(text, withLanguage(`${base}/privacy-policy`)),
        },
      )}
      {partner.links.map(({ label, url }, index) => (
        <span key={label}>
          , {index === 0 && `${t("and to {partner}’s", { partner: partner.name ?? "" })} `}
          {link(label, url)}
        </span>
      ))}
      .
    </p>
  );
}
