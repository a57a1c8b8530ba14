import { noteCampaign } from "../../state/campaign.ts";
import { renewDeviceId } from "./device-id.ts";
import { followBuilds } from "./new-builds.ts";
import { countVisits } from "./visits.ts";

export { sendReport } from "./reports.ts";
export { StaleNotice } from "./stale-notice.tsx";

export function keepUp(): void {
  noteCampaign();
  followBuilds();
  void renewDeviceId().then(countVisits);
}
