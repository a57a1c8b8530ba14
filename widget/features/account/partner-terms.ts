import { messages } from "../../../core/words/t.ts";
import { useQuery } from "../../api/use-query.ts";
import { storeIdHere } from "./facts.ts";

const PAGES = messages({
  terms_url: "Terms of Service",
  privacy_url: "Privacy Policy",
  privacy_practices_url: "Notice of Privacy Practices",
});

/** The legal pages of a partner whose store this is. */
export function usePartnerTerms(): { name: string | undefined; links: { label: string; url: string }[] } {
  const settings = useQuery("GET /operator_settings", {}, { personal: true }).data?.operator_settings;
  const partner = settings?.partner_terms.find(({ store_ids }) => store_ids.includes(storeIdHere() ?? 0));
  const links = (Object.keys(PAGES) as (keyof typeof PAGES)[]).flatMap((field) =>
    partner?.[field] ? { label: PAGES[field], url: partner[field] } : [],
  );
  return { name: partner?.name, links };
}
