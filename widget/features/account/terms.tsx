import type { ReactElement } from "react";
import { serverUrl } from "../../api/request.ts";
import { useQuery } from "../../api/use-query.ts";
import { page } from "../../state/page.ts";
import { storeIdHere } from "./facts.ts";

const PARTNER_PAGES = [
  ["terms_url", "Terms of Service"],
  ["privacy_url", "Privacy Policy"],
  ["privacy_practices_url", "Notice of Privacy Practices"],
] as const;

/** In a tab of its own, so that the half-filled form stays. */
function link(label: string, url: string): ReactElement {
  return (
    <a href={url} target="_blank" rel="noreferrer">
      {label}
    </a>
  );
}

/** The operator's terms, and those of a partner whose store this is. */
export function Terms(): ReactElement {
  const settings = useQuery("GET /operator_settings", {}, { personal: true }).data?.operator_settings;
  const partner = settings?.partner_terms.find(({ store_ids }) => store_ids.includes(storeIdHere() ?? 0));
  const { prefix, serverBase } = page();
  // A partner's own path is in the prefix already.
  const base = serverBase.startsWith("/") ? prefix : serverUrl(`${prefix}/`).slice(0, -1);
  const partnerLinks = PARTNER_PAGES.flatMap(([field, label]) =>
    partner?.[field] ? [[label, partner[field]] as const] : [],
  );
  return (
    <p className="account-terms">
      By continuing, I agree to the {link("Terms of Service", `${base}/terms`)} and{" "}
      {link("Privacy Policy", `${base}/privacy-policy`)}
      {partnerLinks.map(([label, url], index) => (
        <span key={label}>
          , {index === 0 && `and to ${partner?.name}’s `}
          {link(label, url)}
        </span>
      ))}
      .
    </p>
  );
}
