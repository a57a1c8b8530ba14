import { workerData } from "node:worker_threads";
import { type DatabaseLocation, openDatabase } from "../../db/open.ts";
import { type ImportTask, performTask } from "./task.ts";

/** The thread that performs one import task, on a connection of its own. */

const { task, location }: { task: ImportTask; location: DatabaseLocation } = workerData;
const db = await openDatabase(location);
try {
  await performTask(db, task, Date.now);
} finally {
  await db.destroy();
}
