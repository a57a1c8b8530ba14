import { recall, remember } from "./storage.ts";

type Attribution = Record<string, string>;

const CAMPAIGN_PARAMETER =
  /^(utm_(source|medium|campaign|term|content|id)|[gd]clid|[gw]braid|(fb|tt)clid|msclkid)$/;
const MAX_LENGTH = 300;

let landing: Attribution | undefined;

/** Call it early, before a router has had the chance to tidy the address. */
export function noteLanding(): Attribution {
  if (landing) return landing;
  const referrer = new URL(document.referrer || location.href);
  const isOwn = referrer.host === location.host;
  // An advert may lead to the site's front page, which need not have our script.
  const given = [...(isOwn ? referrer.searchParams : []), ...new URLSearchParams(location.search)]
    .map(([name, value]) => [name.toLowerCase(), value] as const)
    .filter(([name, value]) => value && CAMPAIGN_PARAMETER.test(name));
  // Without its query, which is another site's business.
  if (!isOwn) given.push(["referrer", referrer.href.replace(/[?#].*/, "")]);
  landing = Object.fromEntries(given.map(([name, value]) => [name, value.slice(0, MAX_LENGTH)]));
  return landing;
}

/** What brought the shopper to the site. It lasts for the tab, and only with their consent. */
export function attribution(consent = "granted"): Attribution {
  if (consent === "denied") remember("sessionStorage", "attribution", null);
  if (consent !== "granted") return {};
  const { referrer: _referrer, ...campaign } = noteLanding();
  const earlier = recall<Attribution>("sessionStorage", "attribution");
  // Only a new campaign replaces an earlier visit's.
  if (earlier && Object.entries(campaign).every(([name, value]) => earlier[name] === value)) return earlier;
  if (Object.keys(noteLanding()).length > 0) remember("sessionStorage", "attribution", landing);
  return noteLanding();
}
