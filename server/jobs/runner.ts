import { setTimeout as sleep } from "node:timers/promises";
import { MINUTE } from "../../core/model/fulfilment.ts";
import type { Services } from "../services.ts";
import type { Job } from "./job.ts";

/** Runs each job in a loop of its own, so that a slow one delays no other. Returns how to stop them. */
export function startJobs(services: Services, jobs: Job[]): () => Promise<void> {
  const stop = new AbortController();
  const loops = jobs.map(async (job) => {
    const stopping = AbortSignal.any([stop.signal]);
    while (!stopping.aborted) {
      await runIfDue(services, job, stopping);
      await sleep(Math.min(job.every, MINUTE), undefined, { signal: stopping }).catch(() => {});
    }
  });
  return async () => {
    stop.abort();
    await Promise.all(loops);
  };
}

export async function runIfDue(services: Services, job: Job, stopping: AbortSignal): Promise<void> {
  try {
    if (job.inEveryProcess || (await claimTurn(services, job))) await job.run(services, stopping);
  } catch (error) {
    services.log.error({ job: job.name, stack: (error as Error).stack }, "job failed");
  }
}

async function claimTurn({ db, now }: Services, { name, every }: Job): Promise<boolean> {
  const due_at = now() + every;
  const claimed = await db
    .insertInto("job_runs")
    .values({ name, due_at })
    .onConflict((conflict) =>
      conflict.column("name").doUpdateSet({ due_at }).where("job_runs.due_at", "<=", now()),
    )
    .returning("name")
    .executeTakeFirst();
  return claimed !== undefined;
}
