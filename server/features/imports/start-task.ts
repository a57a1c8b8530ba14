import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Services } from "../../services.ts";
import { problemOutcome } from "./outcome.ts";
import { endImport } from "./records.ts";
import { type ImportTask, performTask } from "./task.ts";

const WORKER_HEAP_MB = 2048;
/** Each may hold a file in memory. */
const MAX_WAITING = 8;

let queue: Promise<void> = Promise.resolve();
let waiting = 0;

export function hasRoomForTask(): boolean {
  return waiting < MAX_WAITING;
}

/**
 * Hands a task to a worker thread, one at a time in each process, and returns at once: the import's record
 * tells how it goes. Services without a worker perform it before returning.
 */
export async function startTask(services: Services, task: ImportTask): Promise<void> {
  const { db, now, importWorker } = services;
  if (!importWorker) return performTask(db, task, now).catch((error) => giveUp(services, task, error));
  waiting++;
  queue = queue
    .then(() => inWorker(importWorker, task))
    .catch((error) => giveUp(services, task, error))
    .finally(() => waiting--);
}

async function inWorker(
  { script, location }: NonNullable<Services["importWorker"]>,
  task: ImportTask,
): Promise<void> {
  const worker = new Worker(script, {
    workerData: { task, location },
    resourceLimits: { maxOldGenerationSizeMb: WORKER_HEAP_MB },
  });
  // An import is all or nothing, so a server that is told to stop need not wait for it.
  worker.unref();
  await once(worker, "exit");
}

async function giveUp(
  { db, log, now }: Services,
  { id }: ImportTask,
  error: NodeJS.ErrnoException,
): Promise<void> {
  log.error({ import: id, stack: error.stack }, "import failed");
  const outcome =
    error.code === "ERR_WORKER_OUT_OF_MEMORY"
      ? problemOutcome("file_too_large", "The file needs more memory than an import may use. Split it.")
      : problemOutcome("server_error", "The import failed, and the menu is unchanged. Try again.");
  // If the database is what failed, the sweep ends the import later.
  await endImport(db, id, ["reading", "applying"], { status: "failed", outcome, now: now() }).catch(() => {});
}
