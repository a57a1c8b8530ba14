import { MINUTE } from "../../core/model/fulfilment.ts";
import { sweepImports } from "../features/imports/sweep.ts";
import type { Job } from "./job.ts";

export const JOBS: Job[] = [{ name: "sweep imports", every: MINUTE, run: sweepImports }];
