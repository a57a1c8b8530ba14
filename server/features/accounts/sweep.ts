import { HOUR } from "../../../core/model/time.ts";
import type { Job } from "../../job.ts";
import type { Services } from "../../services.ts";

const EXPIRING = [
  "user_sessions",
  "user_codes",
  "user_photos",
  "password_resets",
  "popup_sign_ins",
  "deleted_identities",
  "sign_in_places",
] as const;

export const SWEEP_ACCOUNTS: Job = {
  name: "sweep accounts",
  every: HOUR,
  async run({ db, now }: Services): Promise<void> {
    for (const table of EXPIRING) await db.deleteFrom(table).where("expires_at", "<=", now()).execute();
  },
};
