import type { Job } from "./job.ts";

export const JOBS: Job[] = [];
