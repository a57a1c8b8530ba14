import { execFile } from "node:child_process";
import { mkdir, readdir, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { DAY, HOUR, MINUTE } from "../../core/model/time.ts";
import type { Job } from "../job.ts";
import type { Services } from "../services.ts";

const NAME = /^coldframe-\d{8}T\d{6}Z\.backup$/;
/** So that a server that keeps restarting is not also backing up. */
const SETTLING = 10 * MINUTE;

export interface BackupPlan {
  folder: string;
  keep: number;
  /** Writes a backup to a file. */
  write: (file: string, stopping: AbortSignal) => Promise<unknown>;
}

/** In a process of its own, since SQLite's copy would hold up every request. */
export function backUpWith(cli: string, dataDir: string): BackupPlan["write"] {
  return (file, signal) =>
    promisify(execFile)(process.execPath, [cli, "backup", file, "--data", dataDir], { signal });
}

/** One a day. After a failure it tries again in an hour, and deletes nothing. */
export function scheduledBackups({ folder, keep, write }: BackupPlan, startedAt: number): Job {
  return {
    name: "back up",
    every: SETTLING,
    async run({ db, now, log }: Services, stopping: AbortSignal): Promise<void> {
      if (keep === 0 || now() - startedAt < SETTLING) return;
      const start = resolve(folder, "coldframe-");
      const recent = await db
        .selectFrom("backups")
        .selectAll()
        .where("made_at", ">", now() - DAY)
        .execute();
      if (
        recent.some(
          ({ file, error, made_at }) => file.startsWith(start) && (!error || made_at > now() - HOUR),
        )
      )
        return;

      const file = `${start}${new Date(now()).toISOString().replace(/[-:]|\.\d+/g, "")}.backup`;
      try {
        await mkdir(folder, { recursive: true, mode: 0o700 });
        await write(file, stopping);
      } catch (failure) {
        if (stopping.aborted) return;
        const { stderr, message } = failure as Error & { stderr?: string };
        const error = (stderr || message).trim().slice(0, 300);
        log.error({ file, error }, "backup failed");
        await db.insertInto("backups").values({ made_at: now(), file, error }).execute();
        return;
      }
      const names = (await readdir(folder)).filter((name) => NAME.test(name)).sort();
      for (const name of names.slice(0, -keep)) await rm(join(folder, name));
      await db
        .deleteFrom("backups")
        .where("made_at", "<", now() - 90 * DAY)
        .execute();
    },
  };
}
