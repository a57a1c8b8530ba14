import { type Attribution, isNewCampaign, readCampaign } from "../protocol/campaign.ts";
import { recall, remember } from "./storage.ts";

let landing: Attribution | undefined;

/** Call it early, before a router has had the chance to tidy the address. */
export function noteLanding(): Attribution {
  landing ??= readCampaign(location.href, document.referrer);
  return landing;
}

/** What brought the shopper to the site. It lasts for the tab, and only with their consent. */
export function attribution(consent = "granted"): Attribution {
  if (consent === "denied") remember("sessionStorage", "attribution", null);
  if (consent !== "granted") return {};
  const earlier = recall<Attribution>("sessionStorage", "attribution");
  if (earlier && !isNewCampaign(noteLanding(), earlier)) return earlier;
  if (Object.keys(noteLanding()).length > 0) remember("sessionStorage", "attribution", landing);
  return noteLanding();
}
