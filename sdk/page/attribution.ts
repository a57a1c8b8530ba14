import { recall, remember } from "./storage.ts";

const CAMPAIGN_PARAMETER =
  /^(utm_(source|medium|campaign|term|content|id)|[gd]clid|[gw]braid|(fb|tt)clid|msclkid)$/;
const MAX_LENGTH = 300;

// Read once, before a router has had the chance to tidy the address.
let landing: Record<string, string> | undefined;

export function noteLanding(): Record<string, string> {
  if (landing) return landing;
  const given = [...new URLSearchParams(location.search)].filter(([name]) => CAMPAIGN_PARAMETER.test(name));
  const referrer = document.referrer && new URL(document.referrer);
  // Without its query, which is another site's business.
  if (referrer && referrer.host !== location.host)
    given.push(["referrer", referrer.origin + referrer.pathname]);
  landing = Object.fromEntries(given.map(([name, value]) => [name, value.slice(0, MAX_LENGTH)]));
  return landing;
}

/** What brought the shopper to the site. It lasts for the tab, across the site's own pages. */
export function attribution(): Record<string, string> {
  const found = noteLanding();
  if (Object.keys(found).length === 0) return recall("sessionStorage", "attribution") ?? {};
  remember("sessionStorage", "attribution", found);
  return found;
}
