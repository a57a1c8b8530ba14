import { renewDeviceId } from "./device-id.ts";
import { followBuilds } from "./new-builds.ts";
import { countVisits } from "./visits.ts";

export { sendReport } from "./reports.ts";
export { StaleNotice } from "./stale-notice.tsx";

export function keepUp(): void {
  followBuilds();
  void renewDeviceId().then(countVisits);
}
