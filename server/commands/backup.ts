import { createReadStream, existsSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import type { Command } from "commander";
import { backUp, restore } from "../db/backup.ts";
import type { DialectName } from "../db/columns.ts";
import { describeKeyPlace } from "../db/encryption/key-file.ts";
import { SQLITE_FILE } from "../db/open.ts";
import { type DataOptions, dataCommand, dataLocation, requireData, withData } from "./options.ts";

const SQLITE_HEADER = "SQLite format 3";

const dialect = (): DialectName => (process.env.DATABASE_URL ? "postgres" : "sqlite");

export function backupCommand(): Command {
  return dataCommand("backup")
    .description("write everything, uploads included, to one file; the server may be running")
    .argument("<file>", "the file to write")
    .action(async (file: string, options: DataOptions) => {
      await requireData(options);
      checkPath(file, options);
      if (!existsSync(dirname(file))) throw new Error(`There is no folder ${dirname(file)}.`);
      await refuseOtherFile(file);
      await withData(options, async (db) => {
        await backUp(db, dialect(), file);
        await db
          .insertInto("backups")
          .values({ made_at: Date.now(), file: resolve(file), bytes: statSync(file).size })
          .execute();
      });
      console.log(
        `Backed up ${dialect() === "postgres" ? "the database at DATABASE_URL" : options.data} to ${file}`,
      );
      console.log(
        `Its ID photos, medical numbers and secrets open only with the key in ${describeKeyPlace(dataLocation(options))}, which it does not hold. Keep a copy of that key, apart from the backups.`,
      );
    });
}

export function restoreCommand(): Command {
  return dataCommand("restore")
    .description("replace everything with a backup; the server may be running")
    .argument("<file>", "a file that `backup` wrote")
    .option(
      "--without-key",
      "if the backup's key is lost: restore all that it did not encrypt, and list the rest",
    )
    .action(async (file: string, options: DataOptions & { withoutKey?: boolean }) => {
      checkPath(file, options);
      if (!existsSync(file)) throw new Error(`There is no file ${file}.`);
      const left = await restore(dataLocation(options), file, options.withoutKey ?? false);
      console.log(`Restored ${file}. Staff must sign in again.`);
      if (left.length > 0) console.log(["Left out, for want of the key:", ...left].join("\n  "));
    });
}

function checkPath(file: string, { data }: DataOptions): void {
  if (statSync(file, { throwIfNoEntry: false })?.isDirectory())
    throw new Error(`${file} is a folder. Name a file.`);
  if (dialect() === "sqlite" && resolve(file) === resolve(join(data, SQLITE_FILE))) {
    throw new Error(`${file} is the live database. Name another file.`);
  }
}

/** A backup replaces an earlier one or an empty file, and nothing else. */
async function refuseOtherFile(file: string): Promise<void> {
  const found = statSync(file, { throwIfNoEntry: false });
  if (!found) return;
  const start = found.isFile() && (await text(createReadStream(file, { end: SQLITE_HEADER.length - 1 })));
  if (start !== "" && start !== SQLITE_HEADER) throw new Error(`${file} is not a backup. Name another file.`);
}
