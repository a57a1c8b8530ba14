import { MINUTE } from "../../core/model/fulfilment.ts";
import { SWEEP_ACCOUNTS } from "../features/accounts/sweep.ts";
import { sweepImports } from "../features/imports/sweep.ts";
import { syncMenus } from "../features/menu-sync/sync-menus.ts";
import { OUTBOX_JOBS } from "../features/outbox/dispatch.ts";
import type { Job } from "./job.ts";
import { SWEEP } from "./sweep.ts";

export const JOBS: Job[] = [
  ...OUTBOX_JOBS,
  SWEEP,
  SWEEP_ACCOUNTS,
  { name: "sweep imports", every: MINUTE, run: sweepImports },
  { name: "sync menus", every: MINUTE, run: syncMenus },
];
